// The HEIC, RAW, Photoshop and PDF files of the studio set, against the sizes that other readers gave.
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { download, useHost } from '../support/api';
import { TEST_DATA } from '../support/test-data';

const SET = resolve(TEST_DATA, 'studio');
const ROWS = parse<Record<string, string>>(readFileSync(join(SET, 'manifest.csv')), {
  columns: true,
}).filter(({ file }) => /^(heic|raw|psd|pdf)\//.test(file));

const REFUSED = {
  'raw/IMG_1361.dng': /truncated/,
  'raw/fixture-sony-zv-e10.arw': /truncated/,
  'pdf/libreoffice-writer-password.pdf': /password/,
};
const FACTS = {
  'heic/arrow.heic': { camera: { model: 'iPhone 8 Plus' }, has_gps: false },
  'heic/IMG_2682.heic': { has_gps: true },
  'heic/RGBA_10__128x128.heif': { transparent: true },
  'raw/Canon-R6-pruned.CR3': {
    mime: 'image/x-canon-cr3',
    preview_only: true,
    width: 1620,
    camera: { model: 'Canon EOS R6', iso: 100 },
  },
  'raw/colorchart.dng': { mime: 'image/x-adobe-dng', preview_only: false },
  'raw/Issue_247-1.nef': { mime: 'image/jpeg' },
  'psd/transparentbg.psd': { transparent: true },
  'pdf/pdflatex-4-pages.pdf': { page_count: 4, image_text: expect.stringContaining('Hello, here') },
  'pdf/BlazRobar_Thinking_Head_Icon_Set.ai': { title: 'thinking-head-icon-set' },
};

const server = useHost();

test.each(ROWS.filter(({ file }) => !REFUSED[file]))('$file', async ({ file, width, height }) => {
  const api = await server.connect();
  const bytes = readFileSync(join(SET, file));
  const asset = await api.add(bytes, { filename: basename(file) });
  expect(asset).toMatchObject({ size: bytes.length, ...FACTS[file] });
  if (file.startsWith('pdf/'))
    expect(asset.aspect_ratio).toBeCloseTo(Number(width) / Number(height));
  else if (width) expect([asset.width, asset.height]).toEqual([Number(width), Number(height)]);

  const full = await sharp(await download(asset.url), { limitInputPixels: false }).metadata();
  expect(full).toMatchObject({ format: expect.stringMatching(/jpeg|png/), width: asset.width });
  const variant = await sharp(await download(`${asset.url}?w=4&f=webp`)).metadata();
  expect(variant).toMatchObject({ format: 'webp', width: 4 });
});

test.each(Object.entries(REFUSED))('%s is refused', async (file, reason) => {
  const { body } = await (await server.connect()).upload(readFileSync(join(SET, file)));
  expect(body.error).toMatch(reason);
});

test("a link's copy of an iPhone's photo is the same picture without its position", async () => {
  const api = await server.connect();
  const photo = await api.add(readFileSync(join(SET, 'heic/IMG_2682.heic')));
  const share = await api.post('/shares', { image_id: photo.id, allow_download: true });
  const { images } = (await api.get(`/galleries/${share.body.url.split('/').at(-1)}`)).body;
  const copy = await api.add(await download(images[0].download_url));
  expect(copy).toMatchObject({ mime: 'image/heic', has_gps: false });
  expect((await download(copy.url)).equals(await download(photo.url))).toBe(true);
});
