import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { EVERY_PERMISSION } from '#core/features/keys/key-store';
import { writeWorkbook } from '#core/features/sheets/workbook/write-workbook';
import { download, formOf, useHost, type Api } from '../support/api';
import { cloudinaryStandIn, KEY, SECRET } from '../support/cloudinary-stand-in';
import { stillroom } from '../support/command';
import { eventually } from '../support/eventually';
import { temporaryFolder } from '../support/host';
import { swatch } from '../support/pictures';
import { redirect, useShops } from '../support/shop-server';

const server = useHost();
const shop = useShops();

const files = (count: number) => Promise.all(Array.from({ length: count }, () => swatch('red')));
const sheet = (lines: string[], fields = {}) =>
  formOf(fields, Buffer.from(lines.join('\n')), 'a.csv');
const bring = (api: Api, lines: string[], fields?) => api.run('/url-imports', sheet(lines, fields));
const mapOf = async (job) => parse(await download(job.files[0].url), { columns: true });
const library = async (api: Api) =>
  (await api.get('/images')).body.images.sort((a, b) => a.filename.localeCompare(b.filename));
const report = async (api: Api, job) =>
  (await api.get(`/jobs/${job.id}/items`)).body.items.sort((a, b) => a.row - b.row);
const keyWith = ({ workspace }: Api, terms) =>
  server.connect({ workspace, permissions: { ...EVERY_PERMISSION, ...terms } });

test('a sheet of URLs is previewed, fetched, mapped, run again and undone', async () => {
  const api = await server.connect();
  const [a, b, had, late] = await files(4);
  const old = await api.add(had, { filename: 'old.png', title: 'Mine' });
  const answers = {
    '/a.png': a,
    '/b': redirect('/b2'),
    '/b2': b,
    '/had': had,
    '/page': Buffer.from('<html>'),
  };
  const { url, port, requests, asked } = await shop(answers);
  const lines = [
    'Image URL,SKU,Path',
    `${url}/a.png?v=1,00123,`,
    `http://ann:hunter2@127.0.0.1:${port}/b,,shoes/boot.png`,
    `${url}/a.png?v=1#again,999,`,
    `${url}/had,7,`,
    `${url}/late.png?token=hunter2,,`,
    `${url}/page,,`,
    `http://127.0.0.2:${port}/a.png,,`,
    'ftp://ann:hunter2@localhost/a.png,,',
  ];

  const dry = await bring(api, lines, { dry_run: 'true' });
  expect(dry).toMatchObject({ total: 8, counts: { changed: 5, skipped: 1, failed: 2 }, files: [] });
  expect(requests).toEqual([]);

  const job = await bring(api, lines, { folder: 'shop' });
  expect(job).toMatchObject({
    status: 'done',
    processed: 8,
    counts: { changed: 2, skipped: 2, failed: 4 },
  });
  const images = await library(api);
  expect(images).toMatchObject([
    { path: 'shop/a.png', product_sku: '00123' },
    { path: 'shop/shoes/boot.png' },
    { id: old.id, title: 'Mine', product_sku: null },
  ]);
  const items = await report(api, job);
  expect(items.map(({ message }) => message ?? '')).toEqual(
    [
      /^$/,
      /^$/,
      /Row 2 has the same/,
      /already has/,
      /404/,
      /not an image/,
      /private or/,
      /not a URL/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(JSON.stringify([job, items])).not.toContain('hunter2');
  const mapped = [
    ['/a.png?v=1', 0],
    ['/b', 1],
    ['/a.png?v=1#again', 0],
    ['/had', 2],
  ].map(([path, at]) => ({
    old_url: url + path,
    new_url: images[at].url,
    image_id: images[at].id,
  }));
  expect(await mapOf(job)).toEqual(mapped);
  expect(asked().filter((path) => path.startsWith('/a.png'))).toHaveLength(1);

  requests.length = 0;
  answers['/late.png'] = late;
  const again = await bring(api, lines);
  expect(asked()).toEqual(['/late.png?token=hunter2', '/page']);
  expect(await mapOf(again)).toEqual([...mapped, expect.anything()]);

  const writer = await keyWith(api, { images: { read: true, write: true, delete: false } });
  expect((await writer.post(`/jobs/${job.id}/undo`)).status).toBe(403);
  expect((await api.run(`/jobs/${job.id}/undo`)).counts.changed).toBe(2);
  expect((await library(api)).map(({ filename }) => filename)).toEqual(['late.png', 'old.png']);
});

test('a workbook is imported, and the report says what did not fit', async () => {
  const api = await server.connect();
  const { url } = await shop({ '/a.png': await swatch('red') });
  async function* rows() {
    yield [[`${url}/a.png`, '00123', 'many']];
  }
  const columns = ['url', 'product_sku', 'rating'].map((header) => ({ header, type: 'line' }));
  const book = await buffer(writeWorkbook(columns, rows()));
  const job = await api.run('/url-imports', formOf({}, book, 'a.xlsx'));
  expect(await report(api, job)).toMatchObject([
    { outcome: 'changed', message: expect.stringMatching(/"rating" has "many".* left out/) },
  ]);
  expect(await library(api)).toMatchObject([{ product_sku: '00123', rating: null }]);
});

test('a key for one domain brings nothing outside it, and learns of no image there', async () => {
  const api = await server.connect();
  const [hidden, own] = await files(2);
  const { url, asked } = await shop({ '/hidden.png': hidden, '/own.png': own });
  await bring(api, ['url,domain', `${url}/hidden.png,south`]);
  const [secret] = await library(api);
  const north = await keyWith(api, { domains: ['north'] });
  const job = await bring(north, [
    'url,domain',
    `${url}/hidden.png,north`,
    `${url}/no.png,south`,
    `${url}/own.png,north`,
  ]);

  const items = await report(north, job);
  expect(items).toMatchObject([
    { outcome: 'skipped', image_id: null },
    { message: 'You may not upload to the domain south.' },
    { outcome: 'changed' },
  ]);
  expect(await mapOf(job)).toMatchObject([{ old_url: `${url}/own.png` }]);
  expect(JSON.stringify(items)).not.toContain(secret.id);
  expect(asked()).not.toContain('/no.png');

  await api.edit(items[2].image_id, { domain: 'south' });
  expect((await north.get(`/jobs/${job.id}`)).body.files).toEqual([]);
});

test('a busy host is left alone, holds up no other job, and its job can be cancelled', async () => {
  const [api, other] = [await server.connect(), await server.connect()];
  const [first, copied] = await files(2);
  const busy = (seconds: number) => (response) =>
    response.writeHead(429, { 'retry-after': seconds }).end();
  const closed = await shop(
    Object.fromEntries([...'abcdefgh'].map((name) => [`/${name}`, busy(600)])),
  );
  const turns = [busy(1), (response) => response.end(first)];
  const open = await shop({
    '/a.png': (response) => turns.shift()(response),
    '/b.png': copied,
    '/c.png': copied,
  });

  const urls = [...[...'abcdefgh'].map((name) => `${closed.url}/${name}`), `${open.url}/b.png`];
  const { body: waiting } = await api.call('POST', '/url-imports', sheet(urls));
  const now = async () => (await api.get(`/jobs/${waiting.id}`)).body;
  await eventually(async () => expect((await now()).processed).toBe(1));
  const job = await bring(
    other,
    ['a', 'b', 'c'].map((name) => `${open.url}/${name}.png`),
  );
  expect(job.counts).toMatchObject({ changed: 2, skipped: 1, failed: 0 });
  expect(closed.requests.length).toBeLessThanOrEqual(4);

  await api.post(`/jobs/${waiting.id}/cancel`);
  await eventually(async () =>
    expect(await now()).toMatchObject({
      status: 'cancelled',
      counts: { changed: 1 },
      can_undo: true,
    }),
  );
  expect(await mapOf(await now())).toMatchObject([{ old_url: `${open.url}/b.png` }]);
});

async function terminal(env = {}) {
  const [api, cwd] = [await server.connect(), await temporaryFolder()];
  const settings = { STILLROOM_URL: api.url, STILLROOM_API_KEY: api.token, ...env };
  return {
    api,
    cwd,
    run: (args: string[], more = {}) =>
      stillroom(['migrate', ...args], { ...settings, ...more }, { cwd }),
    map: async () => parse(await readFile(join(cwd, 'url-map.csv')), { columns: true }),
  };
}

test('the command imports a Shopify export, and saves the map', async () => {
  const { api, cwd, run, map } = await terminal();
  const { url } = await shop({ '/a.png': await swatch('red') });
  await writeFile(
    join(cwd, 'p.csv'),
    `Handle,Title,Variant SKU,Image Src\nhat,Hat,'007,${url}/a.png\nhat,,'008,\n`,
  );
  await writeFile(join(cwd, 'url-map.csv'), 'old_url,new_url,image_id\nold,dead,1\n');
  expect(await run(['shopify', 'p.csv'])).toMatchObject({
    code: 0,
    stdout: '1 image imported, 0 skipped, 0 failed.\n',
  });
  const [image] = await library(api);
  expect(image).toMatchObject({ title: 'Hat', product_sku: '007' });
  expect(await map()).toEqual([
    { old_url: `${url}/a.png`, new_url: image.url, image_id: image.id },
  ]);
  await rm(cwd, { recursive: true });
});

test("Cloudinary's copies of one file become one image, and one without a URL still comes", async () => {
  const [file, other] = await files(2);
  const cloudinary = await cloudinaryStandIn(shop, [
    { public_id: 'a', access_mode: 'authenticated', file, tags: ['one'] },
    { public_id: 'hats/b', file, tags: ['two'], context: { custom: { alt: 'Hat' } } },
    { public_id: 'c', file: other, undelivered: true },
  ]);
  const { api, cwd, run } = await terminal({ CLOUDINARY_URL: cloudinary.url });
  const { stdout } = await run(['cloudinary', '--concurrency', '1']);
  expect(stdout).toMatch(/duplicate +hats\/b: .* as a\.png.* answers 404/);
  const [image, last] = await library(api);
  expect(image.tags).toEqual(expect.arrayContaining(['one', 'two']));
  expect(image.product_data).toEqual({
    cloudinary_public_id: 'a',
    cloudinary_duplicates: [{ public_id: 'hats/b', path: 'hats/b.png', alt: 'Hat' }],
  });
  expect(last).toMatchObject({ filename: 'c.png', visibility: null });
  await rm(cwd, { recursive: true });
});

test('a Cloudinary library is copied within its limit, stays as private as it was, and resumes', async () => {
  const [a, b, c, d, e] = await files(5);
  const custom = { alt: 'A boot', caption: 'Boot', season: 'winter' };
  const cloudinary = await cloudinaryStandIn(
    shop,
    [
      { public_id: 'shoes/men/a', file: a, tags: ['leather'], context: { custom } },
      {
        public_id: 'x7/k2',
        asset_folder: 'Hats/Été',
        display_name: 'b',
        file: b,
        metadata: { stock: 3 },
      },
      { public_id: 'c', type: 'private', file: c },
      { public_id: 'd', type: 'authenticated', file: d },
      { public_id: 'e', access_mode: 'authenticated', file: e },
      { public_id: 'gone', placeholder: true },
      { public_id: 'broken', file: Buffer.from('no picture') },
      { public_id: 'film', resource_type: 'video', format: 'mp4' },
      { public_id: 'notes.txt', resource_type: 'raw', format: undefined },
    ],
    5,
  );
  const { api, cwd, run, map } = await terminal({ CLOUDINARY_URL: cloudinary.url });
  const said = [];
  async function migrate(...flags: string[]) {
    const { stdout, stderr } = await run(['cloudinary', '--json', ...flags]);
    said.push(stdout, stderr);
    cloudinary.hour.endsAt = 0;
    return JSON.parse(stdout).counts;
  }

  expect(await migrate('--dry-run')).toMatchObject({ new: 6, skipped: 3 });
  expect(cloudinary.delivery.requests).toEqual([]);
  expect(await migrate()).toMatchObject({ copied: 5, skipped: 3, failed: 1 });
  const images = await library(api);
  expect(images).toMatchObject([
    {
      path: 'shoes/men/a.png',
      tags: ['leather'],
      alt_text: 'A boot',
      title: 'Boot',
      product_data: { season: 'winter' },
      visibility: null,
    },
    {
      path: 'Hats/Été/b.png',
      product_data: { cloudinary_metadata: { stock: 3 }, cloudinary_public_id: 'x7/k2' },
    },
    ...Array(3).fill({ visibility: 'private' }),
  ]);
  expect(
    JSON.stringify(cloudinary.delivery.requests.map(({ url, headers }) => [url, headers])),
  ).not.toMatch(/authorization|api_key/);

  await api.call('DELETE', `/images/${images[1].id}`);
  cloudinary.delivery.requests.length = 0;
  expect(await migrate()).toMatchObject({ copied: 1, present: 4 });
  expect(cloudinary.delivery.asked()).toEqual([
    '/demo/image/upload/v1/broken.png',
    '/demo/image/upload/v1/x7/k2.png',
  ]);
  expect((await map()).map(({ new_url }) => new_url).sort()).toEqual(
    (await library(api)).map(({ exposure }) => exposure.permanent_url).sort(),
  );
  expect(cloudinary.hour.refused).toBe(0);

  const wrong = await run(['cloudinary'], {
    CLOUDINARY_URL: cloudinary.url.replace(SECRET, 'wrong'),
  });
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining('answered 401') });
  expect([...said, wrong.stderr].join()).not.toMatch(new RegExp(`${KEY}|${SECRET}`));
  await rm(cwd, { recursive: true });
});
