import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { MAX_FILENAME_LENGTH } from '#contract/limits';
import { download, useHost } from '../support/api';
import { eventually } from '../support/eventually';
import { clippingResources, tiffOf } from '../support/odd-files';
import { noise, swatch } from '../support/pictures';
import { POSITION, xmp } from '../support/tagged-pictures';

const server = useHost();

test("a file's words beat a model's, give way to a person's, and are searched", async () => {
  const api = await server.connect();
  const packet = xmp({
    'dc:title': 'Harbour',
    'dc:description': 'Boats at dawn',
    'dc:subject': ['Zeebrügge'],
  });
  const photo = await noise()
    .withXmp(packet)
    .withExif({ IFD2: { DateTimeOriginal: '2024:03:31 02:30:00' }, IFD3: POSITION })
    .jpeg()
    .toBuffer();
  const id = await api.stage(photo, { filename: 'a.jpg', title: 'Port' });

  const asset = await api.reaches(id, { status: 'ready', description_status: 'done' });
  expect(asset).toMatchObject({
    title: 'Port',
    description: 'Boats at dawn',
    tags: ['Zeebrügge'],
    sources: { title: 'person', description: 'file', tags: 'file' },
    has_gps: true,
  });
  expect(asset.camera).toEqual({ taken_at: '2024-03-31T02:30:00' });
  await api.shows('/images/search', { q: 'zeebrugge' }, ['a.jpg']);
});

test('a TIFF with extra channels is taken either way and cut out on request, and one that cannot be read fails', async () => {
  const api = await server.connect();
  const photoshop = clippingResources(JSON.parse('[[[0, 0], [1, 0], [0, 1]]]'));
  const tiff = (red: number) =>
    tiffOf({ samples: [red, 0, 0, 0, 0], extras: [0, 0], photoshop, orientation: 3 });
  await api.reaches(await api.stage(tiff(100)), { status: 'ready', transparent: false });
  const { url, has_clipping_path } = await api.add(tiff(200));
  expect(has_clipping_path).toBe(true);
  expect(Buffer.from(await download(url)).equals(tiff(200))).toBe(true);
  const cutOut = await sharp(await download(`${url}?clip=true&w=20`))
    .rotate(180)
    .raw()
    .toBuffer();
  expect([[...cutOut.subarray(0, 4)], cutOut.at(-1)]).toEqual([[200, 0, 0, 255], 0]);

  await api.reaches(await api.stage(tiffOf({ samples: Array(70).fill(9) })), { status: 'failed' });
});

test('the most that a file and a person can say fits in one row', async () => {
  const api = await server.connect();
  const long = '語'.repeat(5000);
  const tags = Array.from({ length: 100 }, (_, n) => `${n}${long}`.slice(0, 200));
  const packet = xmp({
    'dc:title': long,
    'dc:description': long,
    'dc:rights': long,
    'dc:subject': tags,
  });
  const png = await noise().withXmp(packet).png().toBuffer();
  const asset = await api.add(png, { tags: tags.join() });
  expect(asset).toMatchObject({ tags, description: long.slice(0, 2000) });
});

const NAMES = [
  'alpha [1] (2) {3}.png',
  'bravo+100% a%20b#?&=.png',
  `charlie "5" it's; x=y.png`,
  'delta\\back.png',
  'écho 🙂.png'.normalize('NFD'),
  'föxtrot.png'.normalize('NFC'),
  'golf '.padEnd(MAX_FILENAME_LENGTH - 4, '語') + '.png',
  'hero-100x100.jpg',
];

test.each(['POST /images', 'POST /uploads'])('any legal name survives %s', async (route) => {
  const api = await server.connect();
  for (const filename of NAMES.toReversed()) {
    const bytes = await swatch('red');
    const id =
      route === 'POST /images'
        ? (await api.upload(bytes, { filename })).body.id
        : await api.stage(bytes, { filename });
    const { url } = await api.reaches(id, { filename, width: 64 });
    expect(bytes.equals(Buffer.from(await (await fetch(url)).arrayBuffer()))).toBe(true);
  }

  await api.shows('/images', { sort: 'name' }, NAMES);
  for (const filename of NAMES) {
    for (const q of new Set([filename.normalize('NFC'), filename.normalize('NFD')])) {
      await eventually(async () => {
        const { body } = await api.get('/images/search', { q });
        expect(body.results[0]?.filename).toBe(filename);
      });
    }
  }
});

test.each([
  ['C:\\Users\\ada\\a.png', 'a.png'],
  ['spring/a.png', 'a.png'],
  ['a%20%22b%22.png', 'a%20%22b%22.png'],
])('a part named %s is the file %s', async (sent, filename) => {
  const api = await server.connect();
  const { body } = await api.upload(await swatch('red'), { filename: sent });
  expect(body.filename).toBe(filename);
});
