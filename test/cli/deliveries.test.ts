import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import { download, formOf } from '#test/support/api';
import { eventually } from '#test/support/eventually';
import { noise, swatch } from '#test/support/pictures';
import { copyOf, scene } from '#test/support/scenes';
import { xmp } from '#test/support/tagged-pictures';
import { fates, useShells } from './shell';

const open = useShells();

const sidecar = (properties) => Buffer.from(xmp(properties));
const rated = (stars: number) => sidecar({ 'xmp:Rating': String(stars) });
const captioned = (side = 64) =>
  noise(side, side)
    .withXmp(String(xmp({ 'dc:title': 'Embedded', 'dc:rights': 'Studio' })))
    .jpeg({ quality: 100 })
    .toBuffer();

async function byName(api) {
  const { images } = (await api.get('/images')).body;
  return Object.fromEntries(images.map((image) => [image.path ?? image.filename, image]));
}

test('a ZIP goes up with its folders and sidecars, and later runs send only what has changed', async () => {
  const { api, write, json } = await open();
  const large = await captioned(600);
  const located = { 'dc:title': 'Beside', 'exif:GPSLatitude': '51,30.1234N', 'xmp:Rating': '2' };
  await write({
    'in/cut.zip': 'PK',
    'in/shoot.zip': zipSync({
      'day/a.jpg': large,
      'day/A.XMP': sidecar(located),
      'day/b.png': await swatch('red'),
      'day/b.png.xmp': Buffer.from('broken'),
      'day/b.xmp': rated(1),
      'day/stray.xmp': rated(1),
      'more.zip': zipSync({}),
      '__MACOSX/day/._a.jpg': Buffer.from('fork'),
    }),
  });
  expect(fates((await json('upload', 'in')).body)).toEqual({
    'in/cut.zip': 'skipped DAMAGED_ZIP',
    'in/shoot.zip/day/a.jpg': 'uploaded',
    'in/shoot.zip/day/b.png': 'uploaded',
    'in/shoot.zip/day/b.png.xmp': 'failed UNREADABLE_SIDECAR',
    'in/shoot.zip/day/b.xmp': 'skipped OUTRANKED',
    'in/shoot.zip/day/stray.xmp': 'skipped NO_IMAGE',
    'in/shoot.zip/more.zip': 'skipped NESTED_ZIP',
  });
  const image = (await byName(api))['in/day/a.jpg'];
  expect(image).toMatchObject({ title: 'Beside', copyright: 'Studio', rating: 2, has_gps: false });
  expect((await download(image.url)).equals(large)).toBe(true);
  expect(JSON.stringify((await api.get('/transfer/images')).body)).not.toContain('30.1234');

  const { items } = (await json('upload', 'in/shoot.zip')).body;
  const again = items.find(({ id }) => id === image.id);
  expect([again.status, again.reason]).toEqual(['duplicate', undefined]);

  await api.edit(image.id, { copyright: 'Typed' });
  await write({ 'a.jpg': large, 'a.xmp': sidecar({ 'xmp:Rating': '4', 'dc:rights': 'Beside' }) });
  expect((await json('upload', 'a.jpg')).body.items).toMatchObject([
    { status: 'duplicate', reason: 'Its sidecar was applied.' },
  ]);
  await api.reaches(image.id, { title: 'Embedded', copyright: 'Typed', rating: 4 });

  await api.shows('/images', { min_rating: 4 }, ['a.jpg']);
  await write({ 'day/a.xmp': rated(5), 'other/a.xmp': rated(1) });
  expect(fates((await json('upload', 'day', 'other')).body)).toEqual({
    'day/a.xmp': 'applied',
    'other/a.xmp': 'skipped NO_IMAGE',
  });
  await api.reaches(image.id, { rating: 5 });

  await write({ 'day/a.xmp': rated(3) });
  expect(fates((await json('upload', 'day/a.xmp', 'in/cut.zip')).body)).toEqual({
    'day/a.xmp': 'applied',
    'in/cut.zip': 'failed DAMAGED_ZIP',
  });
});

test("a merged copy's sidecar is not put on the image that was kept", async () => {
  const { api, write, json } = await open();
  const shot = await scene();
  const [large, small] = [await copyOf(shot, 500), await copyOf(shot, 400)];
  await write({ 'a.jpg': large, 'a.xmp': rated(5), 'b.jpg': small, 'b.xmp': rated(1) });
  await json('upload', 'a.jpg', 'b.jpg');
  const { 'a.jpg': kept } = await byName(api);
  const pair = await eventually(async () => (await api.get('/near-duplicates')).body.pairs[0].id);
  await api.post(`/near-duplicates/${pair}/merge`, { keep: kept.id });
  const { items } = (await json('upload', 'b.jpg')).body;
  expect(items.map(({ status, reason }) => [status, reason])).toEqual([['duplicate', undefined]]);
  expect((await api.get(`/images/${kept.id}`)).body.rating).toBe(5);
});

test('a form takes a sidecar as a file, and one that is too large costs the image nothing', async () => {
  const { api } = await open();
  async function send(xml: Buffer) {
    const form = formOf({}, await captioned(), 'a.jpg');
    form.append('sidecar', new Blob([xml]), 'a.xmp');
    return (await api.call('POST', '/images', form)).body;
  }
  expect(await send(rated(3))).toMatchObject({ rating: 3, sources: { rating: 'file' } });
  expect(await send(Buffer.alloc(5e6, 'a'))).toMatchObject({
    title: 'Embedded',
    sidecar_error: expect.stringMatching(/larger than 2 MB/),
  });
});

test('values travel in a ZIP with sidecars, in a download and in a workspace export', async () => {
  const [here, there, moved] = [await open(), await open(), await open()];
  const values = { title: 'Typed', tags: ['a, b'], product_sku: '007', copyright: null };
  const { id } = await here.api.add(await captioned(), {
    filename: 'a.jpg',
    sidecar: String(rated(3)),
  });
  await here.api.edit(id, values);
  const { files } = await here.api.run('/zips', { selection: { ids: [id] }, sidecars: true });
  const zip = await download(files[0].url);
  const entries = unzipSync(zip);
  expect(Object.keys(entries)).toEqual(['a.jpg', 'a.xmp']);

  await there.write({ 'images.zip': zip });
  expect(await there.run('upload', 'images.zip')).toMatchObject({ code: 0 });
  expect(await byName(there.api)).toMatchObject({ 'a.jpg': { ...values, rating: 3 } });

  await here.run('download', id, '--sidecars');
  expect(await readFile(here.path('a.xmp'), 'utf8')).toMatch(/Typed.*Rating>3<.*"007"/s);

  await here.api.edit(id, { product_sku: '008' });
  await here.run('download', id, '--sidecars', '--overwrite');
  await there.run('upload', here.path('a.jpg'));
  await there.api.reaches((await byName(there.api))['a.jpg'].id, { product_sku: '008' });

  await here.run('export', 'out');
  expect(await moved.run('import', here.path('out'), '--new-urls')).toMatchObject({ code: 0 });
  await moved.api.reaches(id, { rating: 3, sidecar_sha256: expect.any(String) });
});
