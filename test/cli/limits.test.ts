import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import sharp from 'sharp';
import {
  MAX_FILE_BYTES,
  MAX_FORM_PARTS,
  MAX_FRAMES,
  MAX_JSON_BODY_BYTES,
  MAX_JSON_DEPTH,
  MAX_JSON_VALUES,
  MAX_LARGE_FILE_BYTES,
  MAX_QUERY_LENGTH,
  MAX_SHEET_BYTES,
  MAX_SHEET_COLUMNS,
  MAX_SHEET_ROWS,
  MAX_SIGN_IN_ATTEMPTS,
} from '#contract/limits';
import { Api, download, formOf } from '../support/api';
import { startHost, temporaryFolder, type TestHost } from '../support/host';
import { PASSWORD, Person } from '../support/person';
import { claimingSize, swatch } from '../support/pictures';
import { postHeedlessly } from './heedless-client';
import { apngOf, gifOf, webpOf } from './long-animations';

/** The heap's cap ends the process. Buffers and libvips lie outside it, so the whole is measured. */
const CAP_MB = { heap: 192, resident: 640 };
const HOURLY_LIMIT = 5;

let folder: string;
let host: TestHost;
let api: Api;
let limited: Api;

beforeAll(async () => {
  folder = await temporaryFolder();
  const tariff = join(folder, 'tariff.json');
  await writeFile(tariff, JSON.stringify({ hourlyLimits: { test: HOURLY_LIMIT } }));
  host = await startHost({
    models: 'absent',
    args: ['--tariff', tariff],
    env: { NODE_OPTIONS: `--max-old-space-size=${CAP_MB.heap}` },
  });
  const member = await (await Person.signUp(host.url, 'ada@example.com')).api();
  const keyFor = async (environment: string) =>
    new Api(host.url, (await member.post('/api-keys', { name: 'Key', environment })).body.key);
  [api, limited] = [await keyFor('live'), await keyFor('test')];
});

afterAll(async () => {
  await host.stop();
  await rm(folder, { recursive: true });
});

/** Only Linux keeps the peak. Elsewhere the present size has to do. */
function residentMb() {
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host.pid}/status`, 'utf8'))[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(host.pid)]);
  return Number(kilobytes) / 1024;
}

afterEach(async () => {
  expect((await api.get('/images')).status).toBe(200);
  expect(host.output()).not.toContain('"level":"ERROR"');
  expect(residentMb()).toBeLessThan(CAP_MB.resident);
});

const refusal = (status: number, code: string, words: string) => ({
  status,
  body: { code, error: expect.stringContaining(words) },
});

test.each([
  ['/api/images', 413, `File is larger than ${MAX_LARGE_FILE_BYTES} bytes`],
  ['/api/imports', 413, 'The sheet is over 20 MB'],
  ['/api/bulk-edits', 413, 'The JSON body is larger than 1048576 bytes'],
  ['/auth/sign-in/email', 413, 'The JSON body is larger than 65536 bytes'],
])('POST %s refuses a huge body unread, and cuts an endless one', async (path, status, words) => {
  for (const body of ['promised', 'endless'] as const) {
    expect(await postHeedlessly(host.url + path, body, api.token)).toEqual({
      status,
      text: expect.stringContaining(words),
    });
  }
});

test.each([
  ['/api/images', 401, 'UNAUTHORIZED'],
  ['/storage', 400, 'more than 1 MB before its file'],
])("a stranger's endless body for %s is cut", async (path, status, words) => {
  expect(await postHeedlessly(host.url + path, 'endless')).toEqual({
    status,
    text: expect.stringContaining(words),
  });
});

const PIXELS = refusal(413, 'TOO_MANY_PIXELS', 'limit of 200 megapixels');
const FRAMES = refusal(422, 'TOO_COMPLEX', `frames, which is over the limit of ${MAX_FRAMES}`);

test.each([
  ['a byte', () => Buffer.alloc(MAX_FILE_BYTES + 1), refusal(413, 'FILE_TOO_LARGE', '50 MB')],
  ['a row of pixels', () => claimingSize(20_000, 10_001), PIXELS],
  ['a terapixel', () => claimingSize(1e6, 1e6), PIXELS],
  ['a frame of GIF', () => gifOf(MAX_FRAMES + 1), FRAMES],
  ['a million frames of GIF', () => gifOf(1e6), FRAMES],
  ['a frame of WebP', () => webpOf(MAX_FRAMES + 1), FRAMES],
  ['200,000 frames of WebP', () => webpOf(200_000), FRAMES],
  ['a frame of APNG', () => apngOf(MAX_FRAMES + 1), FRAMES],
  ['a billion frames of APNG', () => apngOf(1e9), FRAMES],
])('an image with %s too many is refused', async (_name, make, expected) => {
  expect(await api.upload(await make())).toMatchObject(expected);
});

test.each([
  ['a GIF of the most frames', () => gifOf(MAX_FRAMES), MAX_FRAMES],
  ['an APNG of a million empty chunks', () => apngOf(2, 1e6), 2],
])('%s is taken, and has a variant only as a still', async (_name, make, frames) => {
  const { body } = await api.upload(await make());
  expect(body.frames).toBe(frames);
  const moving = await fetch(`${body.url}?f=webp`);
  expect([moving.status, (await moving.json()).error]).toEqual([
    422,
    expect.stringContaining('f=jpeg'),
  ]);
  expect((await sharp(await download(`${body.url}?f=jpeg`)).metadata()).format).toBe('jpeg');
});

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const selecting = (zeros: number) => `{"selection":{"ids":[${Array(zeros).fill(0)}]}}`;
const DEPTH = refusal(400, 'INVALID_REQUEST', `must nest at most ${MAX_JSON_DEPTH} levels`);
const VALUES = refusal(400, 'INVALID_REQUEST', `at most ${MAX_JSON_VALUES} values`);

test.each([
  [
    'a byte too many',
    '/collections',
    '{}'.padEnd(MAX_JSON_BODY_BYTES + 1),
    refusal(413, 'REQUEST_TOO_LARGE', `${MAX_JSON_BODY_BYTES} bytes`),
  ],
  ['a level too many', '/zips', nested(MAX_JSON_DEPTH + 1), DEPTH],
  ['half a million levels', '/zips', nested(500_000), DEPTH],
  ['a value too many', '/zips', selecting(MAX_JSON_VALUES - 2), VALUES],
  ['half a million values', '/zips', selecting(500_000), VALUES],
  [
    'the most values, all wrong',
    '/zips',
    selecting(MAX_JSON_VALUES - 3),
    refusal(400, 'INVALID_REQUEST', 'selection.ids must name at most 10000 images'),
  ],
])('JSON with %s is refused', async (_name, path, json, expected) => {
  expect(await api.call('POST', path, json)).toMatchObject(expected);
});

test('brackets and quotes inside a text are no nesting', async () => {
  const name = `\\"${'['.repeat(2 * MAX_JSON_DEPTH)}`;
  expect((await api.post('/collections', { name })).body.name).toBe(name);
});

test('a form with too many parts, or too long a field, is refused', async () => {
  const many = Object.fromEntries(Array.from({ length: MAX_FORM_PARTS }, (_, at) => [at, 'a']));
  expect(await api.upload(gifOf(1), many)).toMatchObject(
    refusal(400, 'INVALID_REQUEST', `at most ${MAX_FORM_PARTS} parts`),
  );
  expect(await api.upload(gifOf(1), { title: 'a'.repeat(MAX_JSON_BODY_BYTES + 1) })).toMatchObject(
    refusal(400, 'INVALID_REQUEST', `more than ${MAX_JSON_BODY_BYTES} bytes`),
  );
});

test.each([
  [MAX_QUERY_LENGTH + 1, refusal(400, 'INVALID_REQUEST', `${MAX_QUERY_LENGTH} characters`)],
  [20_000, refusal(413, 'REQUEST_TOO_LARGE', 'The URL and the headers are longer than 16384')],
])('a query of %d characters is refused', async (length, expected) => {
  expect(await api.get('/images/search', { q: 'a'.repeat(length) })).toMatchObject(expected);
});

const sheetOf = (rows: number) => Buffer.from(`file,sku\n${'a.jpg,1\n'.repeat(rows)}`);
const wideSheet = (columns: number) => Buffer.from(`file,sku${',note'.repeat(columns - 2)}\na,1`);
const gzipBomb = () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(2 ** 20, 'a'))));
const ROWS = refusal(413, 'REQUEST_TOO_LARGE', 'more than 50,000 rows');
const SHEET_BYTES = refusal(413, 'REQUEST_TOO_LARGE', 'The sheet is over 20 MB');

test.each([
  ['a row too many', () => sheetOf(MAX_SHEET_ROWS + 1), ROWS],
  ['two million rows', () => sheetOf(2e6), ROWS],
  ['a byte too many', () => Buffer.alloc(MAX_SHEET_BYTES + 1, 'a'), SHEET_BYTES],
  ['4 GB once unzipped', gzipBomb, SHEET_BYTES],
  [
    'a column too many',
    () => wideSheet(MAX_SHEET_COLUMNS + 1),
    refusal(422, 'UNREADABLE_SHEET', `over ${MAX_SHEET_COLUMNS} columns`),
  ],
])('a sheet with %s is refused', async (_name, make, expected) => {
  expect(await api.call('POST', '/imports', formOf({}, make(), 'a.csv'))).toMatchObject(expected);
});

test("a flood past a key's hourly limit is refused, and other keys go on", async () => {
  const answers = await Promise.all(Array.from({ length: 100 }, () => limited.get('/domains')));
  const refused = answers.filter(({ status }) => status !== 200);
  // The clock hour may turn in mid-test.
  expect(answers.length - refused.length).toBeLessThanOrEqual(2 * HOURLY_LIMIT);
  for (const answer of refused) {
    expect(answer).toMatchObject(refusal(429, 'RATE_LIMITED', `its ${HOURLY_LIMIT} requests`));
  }
});

test('past the sign-in attempts of an address, even the right password is refused', async () => {
  const signIn = (body: object) => new Person(host.url).auth('/sign-in/email', body);
  // One without a password counts too, and spares the test a hash.
  const answers = await Promise.all(
    Array.from({ length: 3 * MAX_SIGN_IN_ATTEMPTS }, () => signIn({})),
  );
  expect(answers.filter(({ status }) => status !== 429)).toHaveLength(MAX_SIGN_IN_ATTEMPTS);
  expect(await signIn({ email: 'ada@example.com', password: PASSWORD })).toEqual({
    status: 429,
    body: {
      code: 'RATE_LIMITED',
      message: expect.stringContaining(`${MAX_SIGN_IN_ATTEMPTS} attempts a minute`),
    },
  });
});

test('after all that, an image is taken and served', async () => {
  const picture = await swatch('green');
  const { body } = await api.upload(picture);
  expect(await download(body.url)).toEqual(picture);
});
