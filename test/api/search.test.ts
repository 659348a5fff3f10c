import { beforeAll, expect, test } from '@jest/globals';
import { useHost, type Api } from '../support/api';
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
  const body = await api.shows('/images/search', { q: 'Red' }, [
    'whole.png',
    'half.png',
    'quarter.png',
  ]);
  expect(body).toMatchObject({ query: 'Red', count: 3, total: 3, words_only: false });
  const [first, second, third] = body.results.map((hit) => hit.score);
  expect(first).toBeGreaterThan(second);
  expect(second).toBeGreaterThan(third);
});

test('top_k and offset page through the matches', async () => {
  const body = await api.shows('/images/search', { q: 'red', top_k: 1, offset: 1 }, ['half.png']);
  expect(body).toMatchObject({ count: 1, total: 3 });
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

test('similar images come nearest first, without the image itself or unrelated ones', async () => {
  const body = await api.shows(`/images/${whole.id}/similar`, {}, ['half.png', 'quarter.png']);
  expect(body).toMatchObject({ source_id: whole.id, count: 2 });
  await api.shows(`/images/${whole.id}/similar`, { top_k: 1 }, ['half.png']);
});

test('a deleted image is gone from everywhere at once, and its bytes follow', async () => {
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
  await eventually(async () =>
    expect(await server.host.controls.storedBlobs(own.workspace)).toEqual([]),
  );
});
