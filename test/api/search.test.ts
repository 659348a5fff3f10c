import { beforeAll, expect, test } from '@jest/globals';
import { formOf, useHost, type Api } from '../support/api';
import { eventually } from '../support/eventually';
import { swatch } from '../support/pictures';

const server = useHost();
let api: Api;
let whole: { id: string };

beforeAll(async () => {
  api = await server.connect();
  await api.add(await swatch(['red', 'blue']), { filename: 'half.png' });
  whole = await api.add(await swatch('red'), { filename: 'whole.png' });
  await api.add(await swatch(['red', 'blue', 'blue', 'blue']), { filename: 'quarter.png' });
  await api.add(await swatch('green'), {
    filename: 'Crème_brûlée.png',
    path: 'Autumn shoot/Crème_brûlée.png',
    description: 'Two spoons',
    product_sku: 'CB-0042',
    product_data: '{"maker":{"town":"Lyon"}}',
  });
});

test('ranks by meaning, with scores that fall, and leaves out what is unrelated', async () => {
  const body = await api.shows('/images/search', { q: 'Red', weaker: 'true' }, [
    'whole.png',
    'half.png',
    'quarter.png',
  ]);
  expect(body).toMatchObject({ query: 'Red', count: 3, words_only: false });
  const [first, second, third] = body.results.map((hit) => hit.score);
  expect(first).toBeGreaterThan(second);
  expect(second).toBeGreaterThan(third);
});

test('an answer does not trail off: what is far behind the best is counted apart', async () => {
  const body = await api.shows('/images/search', { q: 'reddish' }, ['whole.png', 'half.png']);
  expect(body).toMatchObject({ total: 2, weaker_total: 1 });
  const all = (await api.get('/images/search', { q: 'reddish', weaker: 'true' })).body;
  expect(all).toMatchObject({ count: 3, total: 2, weaker_total: 1 });
  expect(all.results.map(({ weak }) => weak)).toEqual([false, false, true]);
});

test('top_k and offset page through the matches', async () => {
  const body = await api.shows('/images/search', { q: 'reddish', top_k: 1, offset: 1 }, [
    'half.png',
  ]);
  expect(body).toMatchObject({ count: 1, total: 2 });
});

test.each(['creme BRULEE', 'autumn', 'the spoon', 'cb-0042', 'lyon', '"lyon*" AND (spoons^)'])(
  'finds an image by the words %j',
  async (q) => {
    const { results } = await api.shows('/images/search', { q }, ['Crème_brûlée.png']);
    expect(results[0].score).toBeGreaterThan(0.5);
  },
);

test.each(['giraffe', 'spoons giraffe', '*', '"', 'NEAR(x y)', '{"match_all":{}}'])(
  '%j finds nothing',
  async (q) => {
    expect((await api.get('/images/search', { q })).body).toMatchObject({ total: 0, results: [] });
  },
);

test('a query rules out by words and by sight, and says how it was read', async () => {
  const shop = await server.connect();
  await shop.add(await swatch('red'), { filename: 'red.png', title: 'Parka with a hood' });
  await shop.add(await swatch('green'), { filename: 'plain.png', title: 'Parka without hood' });
  await shop.add(await swatch('blue'), { filename: 'navy.png', title: 'Parka' });
  // Too little of it is blue for its palette to say so.
  await shop.add(await swatch([...Array(7).fill('orange'), 'blue']), {
    filename: 'trim.png',
    title: 'Parka',
  });
  const found = async (q: string) =>
    (await shop.get('/images/search', { q })).body.results.map((hit) => hit.filename).sort();
  await eventually(async () => expect(await found('parka')).toHaveLength(4));

  for (const q of ['parka not blue', 'parka -blue', '-blue', 'Parka nicht blau']) {
    await eventually(async () => expect(await found(q)).toEqual(['plain.png', 'red.png']));
  }
  expect(await found('parka -hood')).toEqual(['navy.png', 'plain.png', 'trim.png']);
  const { body } = await shop.get('/images/search', { q: 'parka without hood' });
  expect(body.results.map((hit) => hit.filename)).toEqual([
    'plain.png',
    expect.any(String),
    expect.any(String),
  ]);
  expect(body).toMatchObject({
    words_only: false,
    reading: { sought: 'parka', excluded: [{ text: 'hood', query_without: 'parka' }] },
  });
  const { facets } = (await shop.get('/images/facets', { q: 'parka not blue' })).body;
  expect(facets.color).toEqual({ red: 1, green: 1 });
});

test('colours and garments are found in other languages, and a kind of shot by its name', async () => {
  const shop = await server.connect();
  await shop.add(await swatch('red'), { filename: 'a.png', product_category: 'jacket' });
  await shop.add(await swatch('green'), { filename: 'b.png', title: 'Grüne Jacke' });
  await shop.add(await swatch(['white', 'white', 'black']), { filename: 'c.png' });
  for (const q of ['rote Jacke', '赤いジャケット'])
    await shop.shows('/images/search', { q }, ['a.png']);
  await shop.shows('/images/search', { q: 'Jacke' }, ['b.png', 'a.png']);
  const { results } = await shop.shows('/images/search', { q: 'White background' }, ['c.png']);
  expect(results[0].matches).toContainEqual(expect.objectContaining({ field: 'look' }));
  await eventually(async () =>
    expect((await shop.get('/images/search', { q: 'Close-up details' })).body.total).toBe(3),
  );
});

test('an image has a palette, and is listed and counted under its main colours', async () => {
  const { images } = await api.shows('/images', { color: 'green' }, ['Crème_brûlée.png']);
  expect(images[0].palette).toEqual([{ name: 'green', hex: '#1eaa3c', share: 1 }]);
  await api.shows('/images/search', { q: 'whole', color: 'red' }, ['whole.png']);
  await api.shows('/images/search', { q: 'whole', color: 'green' }, []);
  expect((await api.get('/images/facets')).body.facets.color).toMatchObject({ green: 1 });
  const refused = await api.get('/images', { color: 'teal-ish' });
  expect([refused.status, JSON.stringify(refused.body)]).toEqual([
    400,
    expect.stringMatching(/color/),
  ]);
});

test('a picture finds those like it, within the filters, and is not stored', async () => {
  const byPicture = async (query = '') =>
    (await api.call('POST', `/images/search${query}`, formOf({}, await swatch('red'), 'q.png')))
      .body;
  const { results, total, weaker_total } = await byPicture();
  expect([total, weaker_total]).toEqual([2, 1]);
  expect(results).toMatchObject([
    { filename: 'whole.png', matches: [{ how: 'appearance' }] },
    { filename: 'half.png' },
  ]);
  expect((await byPicture('?color=green')).total).toBe(0);
  expect((await api.get('/images')).body.total).toBe(4);
});

test('searching by what is no picture says so', async () => {
  const form = formOf({}, Buffer.from('Just some words'), 'notes.png');
  const { status, body } = await api.call('POST', '/images/search', form);
  expect([status, body.code]).toEqual([415, 'UNSUPPORTED_TYPE']);
});

test('similar images come nearest first, without the image itself or unrelated ones', async () => {
  const body = await api.shows(`/images/${whole.id}/similar`, {}, ['half.png', 'quarter.png']);
  expect(body).toMatchObject({ source_id: whole.id, count: 2 });
  await api.shows(`/images/${whole.id}/similar`, { top_k: 1 }, ['half.png']);
});

test('a deleted image is gone from everywhere at once, and its bytes go with the trash', async () => {
  const own = await server.connect();
  const asset = await own.add(await swatch('orange'), { filename: 'brief.png' });
  await own.shows('/images/search', { q: 'orange' }, ['brief.png']);

  expect((await own.call('DELETE', `/images/${asset.id}`)).body.success).toBe(true);
  const afterwards = await Promise.all([
    own.get('/images/search', { q: 'orange' }),
    own.get('/images', { mime: 'image/png' }),
    own.get('/images'),
  ]);
  expect(afterwards.map(({ body }) => body.total)).toEqual([0, 0, 0]);
  expect((await own.get(`/images/${asset.id}`)).status).toBe(404);
  expect((await fetch(asset.url)).status).toBe(404);
  await own.call('DELETE', `/images/${asset.id}?permanent=true`);
  await eventually(async () =>
    expect(await server.host.controls.storedBlobs(own.workspace)).toEqual([]),
  );
});
