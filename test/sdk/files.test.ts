import { createReadStream } from 'node:fs';
import { rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { afterAll, beforeEach, expect, it } from '@jest/globals';
import { MAX_FILE_BYTES } from '#contract/limits';
import { imageUrl, InvalidFileError, Stillroom } from '#sdk/index';
import { download, useHost } from '../support/api';
import { temporaryFolder } from '../support/host';
import { swatch } from '../support/pictures';

const MEGABYTE = 1024 * 1024;

const server = useHost();
const folder = await temporaryFolder();
afterAll(() => rm(folder, { recursive: true }));

let client: Stillroom;
beforeEach(async () => {
  const { url, token } = await server.connect();
  client = new Stillroom({ url, apiKey: token });
});

async function saved(bytes: Uint8Array | string, name = 'étagère 1.png') {
  await writeFile(join(folder, name), bytes);
  return join(folder, name);
}

async function* throughOneBuffer(bytes: Buffer) {
  const buffer = Buffer.alloc(16);
  for (let at = 0; at < bytes.length; at += 16) yield buffer.subarray(0, bytes.copy(buffer, 0, at));
}

it.each<[string, (bytes: Buffer) => unknown, string?]>([
  ['a path', saved],
  ["a file's stream", async (bytes) => createReadStream(await saved(bytes))],
  ['a File', (bytes) => new File([bytes], 'étagère 1.png')],
  ['a Blob', (bytes) => new Blob([bytes]), 'given.png'],
  [
    'part of a buffer',
    (bytes) => Buffer.concat([bytes, bytes]).subarray(bytes.length),
    'given.png',
  ],
  ['an ArrayBuffer', (bytes) => new Blob([bytes]).arrayBuffer(), 'given.png'],
  ['a Node stream', (bytes) => Readable.from(bytes), 'given.png'],
  ['a web stream', (bytes) => new Blob([bytes]).stream(), 'given.png'],
  ['a generator that reuses its buffer', throughOneBuffer, 'given.png'],
])('uploads %s', async (_, source, filename = undefined) => {
  const bytes = await swatch('red');
  const { id } = await client.images.upload({ file: await source(bytes), filename });
  const asset = await client.images.waitUntilVerified(id);
  expect(asset.filename).toBe(filename ?? 'étagère 1.png');
  expect(await download(asset.url)).toEqual(bytes);
});

it('takes paths for a version, a search and a sheet, and builds a URL that is served', async () => {
  const { images, versions, jobs } = client;
  const { id } = await images.upload({ file: await saved(await swatch('red')) });
  await images.waitUntilReady(id);
  const file = await saved(await swatch('blue'), 'new.png');
  await versions.waitUntilReady(id, (await versions.upload(id, { file })).id);
  expect(await images.searchByImage({ file })).toHaveProperty('results');
  const job = await jobs.importCsv({ file: await saved(`id,title\n${id},Hat\n`, 'hats.csv') });
  expect(await jobs.wait(job.id)).toMatchObject({ name: 'hats.csv', counts: { changed: 1 } });

  const variant = await fetch(imageUrl(await images.get(id), { w: 20, f: 'webp', bg: '#FFF' }));
  expect(variant.headers.get('content-type')).toBe('image/webp');
});

it('takes a file of exactly 50 MB, and refuses one byte more', async () => {
  const file = await saved(await swatch('red'), 'large.png');
  await truncate(file, MAX_FILE_BYTES);
  const { id } = await client.images.upload({ file });
  expect(await client.images.waitUntilVerified(id)).toMatchObject({ size: MAX_FILE_BYTES });

  await truncate(file, MAX_FILE_BYTES + 1);
  const error = await client.images.upload({ file }).catch((error) => error);
  expect(error).toBeInstanceOf(InvalidFileError);
  expect(error).toMatchObject({ code: 'FILE_TOO_LARGE', status: undefined });
});

it.each<[string, (params) => Promise<unknown>, number]>([
  ['an image', (params) => client.images.upload(params), 50],
  ['a version', (params) => client.versions.upload('a', params), 50],
  ["a gallery's upload", (params) => client.galleries.upload('a', params), 50],
  [
    'a search',
    ({ file }) => client.images.searchByImage({ file: Object.assign(file, { path: 'a.png' }) }),
    50,
  ],
  ['a sheet', (params) => client.jobs.importCsv(params), 20],
])('stops reading an endless stream for %s at the limit', async (_, send, megabytes) => {
  const seen = { pulls: 0, cancelled: false };
  const source = {
    pull(stream) {
      seen.pulls++;
      stream.enqueue(new Uint8Array(MEGABYTE));
    },
    cancel: () => void (seen.cancelled = true),
  };
  const file = new ReadableStream(source, { highWaterMark: 0 });
  await expect(send({ file, filename: 'a.png' })).rejects.toThrow(`(${megabytes} MB)`);
  expect(seen).toEqual({ pulls: megabytes + 1, cancelled: true });
});

it('can be cancelled while a stream stalls, and closes it', async () => {
  const file = new PassThrough();
  const upload = client.images.upload(
    { file, filename: 'a.png' },
    { signal: AbortSignal.timeout(20) },
  );
  await expect(upload).rejects.toMatchObject({ code: 'CANCELLED' });
  expect(file.destroyed).toBe(true);
});

it.each<[string, () => unknown]>([
  ['ENOENT', () => join(folder, 'absent.png')],
  ['ENOENT', () => createReadStream(join(folder, 'absent.png'))],
  ['is a folder', () => folder],
  ['must give bytes', () => Readable.from(['text'])],
  ['must be a path, bytes, a Blob or a stream', () => undefined],
  ['Give a filename', () => new Uint8Array(1)],
])('says "%s" of a bad source', async (message, source) => {
  await expect(client.images.upload({ file: source() })).rejects.toThrow(message);
});

it.each([
  [{ w: 0 }, 'w must be a whole number from 1'],
  [{ fit: 'fill' }, 'fit must be one of'],
  [{ width: 5 }, 'width is not a parameter'],
])('builds no URL with %j', (options, message) => {
  expect(() => imageUrl('/cdn/i/a', options)).toThrow(message);
});

it('builds the same URL from the same options, in place of earlier ones', () => {
  expect(imageUrl({ url: '/cdn/i/a?q=5' }, { h: 2, w: 1, f: undefined })).toBe('/cdn/i/a?w=1&h=2');
});
