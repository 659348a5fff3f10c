import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { downloadFile } from '#local/models/weights/download-file';
import { serve } from './loopback-server';
import { scratchFolder } from './scratch-folder';

const CONTENT = randomBytes(300_000);
const FILE = {
  name: 'weights',
  bytes: CONTENT.length,
  sha256: createHash('sha256').update(CONTENT).digest('hex'),
};

let path: string;
let ranges: (string | undefined)[];

beforeEach(() => {
  path = join(scratchFolder(), FILE.name);
  ranges = [];
});

const withRanges: RequestListener = ({ headers: { range } }, response) => {
  ranges.push(range);
  response.statusCode = range ? 206 : 200;
  response.end(CONTENT.subarray(Number(/\d+/.exec(range ?? '0'))));
};

const stallingAfter =
  (bytes: number): RequestListener =>
  (_, response) =>
    response.write(CONTENT.subarray(0, bytes));

function expectOnlyTheFile(): void {
  expect(readdirSync(dirname(path))).toEqual([FILE.name]);
  expect(readFileSync(path).equals(CONTENT)).toBe(true);
}

test('downloads a file and reports its bytes', async () => {
  const progress: number[] = [];
  await downloadFile(await serve(withRanges), path, FILE, { onProgress: (n) => progress.push(n) });
  expectOnlyTheFile();
  expect(progress.at(-1)).toBe(FILE.bytes);
});

test('resumes where a cancelled download stopped', async () => {
  const cancel = new AbortController();
  const onProgress = (bytes: number) => bytes === 1000 && cancel.abort();
  const url = await serve(stallingAfter(1000));
  await expect(
    downloadFile(url, path, FILE, { signal: cancel.signal, onProgress }),
  ).rejects.toThrow('aborted');

  await downloadFile(await serve(withRanges), path, FILE);
  expect(ranges).toEqual(['bytes=1000-']);
  expectOnlyTheFile();
});

test('gives up on a server that stalls', async () => {
  const url = await serve(stallingAfter(1000));
  await expect(downloadFile(url, path, FILE, { stallMs: 100 })).rejects.toThrow(
    'stopped answering',
  );
});

test('copes with a server that ignores Range', async () => {
  writeFileSync(`${path}.partial`, CONTENT.subarray(0, 1000));
  await downloadFile(await serve((_, response) => response.end(CONTENT)), path, FILE);
  expectOnlyTheFile();
});

test('asks for nothing when only the rename was missed', async () => {
  writeFileSync(`${path}.partial`, CONTENT);
  await downloadFile(await serve(withRanges), path, FILE);
  expect(ranges).toEqual([]);
  expectOnlyTheFile();
});

test('lets several downloaders share a folder', async () => {
  const url = await serve(withRanges);
  await Promise.all([1, 2, 3].map(() => downloadFile(url, path, FILE)));
  expectOnlyTheFile();
});

test('keeps nothing of a file with the wrong hash', async () => {
  const url = await serve((_, response) => response.end(randomBytes(FILE.bytes)));
  await expect(downloadFile(url, path, FILE)).rejects.toThrow('SHA-256');
  expect(readdirSync(dirname(path))).toEqual([]);
});

test.each([
  [200, 'pinned size'],
  [404, 'answered 404'],
])('keeps its progress when a %i page comes instead', async (status, message) => {
  writeFileSync(`${path}.partial`, CONTENT.subarray(0, 1000));
  const url = await serve((_, response) => {
    response.statusCode = status;
    response.end('<h1>Sign in to this network</h1>');
  });
  await expect(downloadFile(url, path, FILE)).rejects.toThrow(message);
  expect(readFileSync(`${path}.partial`).equals(CONTENT.subarray(0, 1000))).toBe(true);
});
