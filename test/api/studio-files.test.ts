import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { MAX_FILE_BYTES, MAX_LARGE_FILE_BYTES } from '#contract/limits';
import { download, formOf, useHost, type Api } from '../support/api';
import { GPS } from '../support/located';
import {
  BLUE,
  cornersOf,
  DNG,
  halves,
  HEIC,
  pdfOf,
  psdOf,
  rawOf,
  RED,
  RGB_PLANES,
} from '../support/studio-files';

const server = useHost();

async function originalOf(api: Api, id: string) {
  return download((await api.get(`/images/${id}/original`, { redirect: 'false' })).body.url);
}

async function throughLink(api: Api, image_id: string) {
  const share = await api.post('/shares', { image_id, allow_download: true });
  const { images } = (await api.get(`/galleries/${share.body.url.split('/').at(-1)}`)).body;
  const answer = await fetch(images[0].download_url);
  return {
    listed: images[0],
    name: answer.headers.get('content-disposition'),
    file: Buffer.from(await answer.arrayBuffer()),
  };
}

test('a HEIC is upright at its URL, kept byte for byte, and shared without its position', async () => {
  const api = await server.connect();
  const id = await api.stage(HEIC, { filename: 'phone.jpg' });
  const { url } = await api.reaches(id, {
    ...{ status: 'ready', mime: 'image/heic', width: 64, height: 96 },
    ...{ has_gps: true, camera: { make: 'Apple' }, page_count: null, preview_only: false },
  });
  const full = await download(url);
  const { format, width, exif } = await sharp(full).metadata();
  expect([format, width, exif]).toEqual(['jpeg', 64, undefined]);
  expect(await cornersOf(await download(`${url}?w=32&f=png`))).toEqual([RED, RED, BLUE, BLUE]);
  expect(await originalOf(api, id)).toEqual(HEIC);

  const shared = await api.add((await throughLink(api, id)).file);
  expect(shared).toMatchObject({ mime: 'image/heic', height: 96, has_gps: false });
  const like = await api.call('POST', '/images/search', formOf({}, HEIC, 'a'));
  expect(like.body.results.map((image) => image.id)).toContain(id);
  await api.shows('/images', { mime: 'image/heic' }, ['picture.png', 'phone.jpg']);
});

test("a PDF is found by the words of any page, and by the present version's only", async () => {
  const api = await server.connect();
  const filler = Array.from({ length: 60 }, (_, page) => `${page} ${'lorem ipsum '.repeat(8)}`);
  const file = pdfOf(['Spring lookbook', ...filler, 'Stockists in Trondheim']);
  const { id, url, ...asset } = await api.add(file, { filename: 'a.pdf' });
  expect(asset).toMatchObject({
    ...{ mime: 'application/pdf', page_count: 62, width: 1440, height: 720 },
    image_text: expect.stringMatching(/^Spring lookbook/),
    sources: { image_text: 'file' },
  });
  expect(await cornersOf(await download(url))).toEqual([RED, BLUE, BLUE, RED]);
  await api.shows('/images/search', { q: 'trondheim' }, ['a.pdf']);
  expect((await throughLink(api, id)).file).toEqual(file);

  const version = await api.replace(id, psdOf(RGB_PLANES), 'b.psb');
  await api.reaches(id, {
    filename: 'a.psb',
    page_count: null,
    image_text: null,
    version: version.number,
  });
  expect(await sharp(await download(url)).metadata()).toMatchObject({ width: 2 });
});

test('a RAW file says when it has only a preview, and a link gives a JPEG for one with a position', async () => {
  const api = await server.connect();
  const { id, ...asset } = await api.add(await rawOf(24, { ...DNG, 34853: GPS }), {
    filename: 'a.dng',
  });
  expect(asset).toMatchObject({ mime: 'image/x-adobe-dng', preview_only: true, has_gps: true });
  const { listed, name, file } = await throughLink(api, id);
  expect(listed).toMatchObject({ filename: 'a.jpg', size: file.length, first_page_only: false });
  const { format, exif } = await sharp(file).metadata();
  expect([name, format, exif]).toEqual([expect.stringContaining('a.jpg'), 'jpeg', undefined]);
});

test('a TIFF may be larger than a JPEG, whatever the JPEG is called', async () => {
  const api = await server.connect();
  const padded = (file: Buffer) => Buffer.concat([file], MAX_FILE_BYTES + 1);
  const tiff = padded(await halves(64, 48).tiff().toBuffer());
  const id = await api.stage(tiff, { filename: 'scan.tif' });
  const { url } = await api.reaches(id, { status: 'ready', mime: 'image/tiff' });
  expect(await cornersOf(await download(url))).toEqual([RED, BLUE, BLUE, RED]);
  expect((await originalOf(api, id)).equals(tiff)).toBe(true);

  const jpeg = await api.stage(padded(await halves(8, 8).jpeg().toBuffer()), { filename: 'a.tif' });
  await api.reaches(jpeg, { failure: { code: 'FILE_TOO_LARGE' } });
  const tooLarge = await api.announce(tiff, { filename: 'a.psd', size: MAX_LARGE_FILE_BYTES + 1 });
  expect([tooLarge.status, tooLarge.body.error]).toEqual([413, expect.stringContaining('500 MB')]);
});
