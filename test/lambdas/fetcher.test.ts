import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { MAX_FILE_BYTES } from '#contract/limits';
import { spoolFile } from '#core/pipelines/url-import/spool-file';
import { publicOnly } from '#lambdas/outbound/destinations';
import { GuardedFetcher } from '#lambdas/outbound/guarded-fetcher';
import { loopbackFetcher } from '../support/loopback-outbound';
import { redirect, useShops } from '../support/shop-server';

// Every name and address here is loopback, so that even a broken guard reaches nothing else.
const shop = useShops();
const loopback = async () => [{ address: '127.0.0.1', family: 4 }];
const BYTES = Buffer.from('picture');
const { signal } = new AbortController();
const get = (url: string, fetcher = loopbackFetcher()) =>
  fetcher.fetch(url, signal, ({ body }) => buffer(body));

test.each(['127.0.0.1', '2130706433', '[::ffff:127.0.0.1]', 'shop.test'])(
  'nothing is fetched from loopback as %s',
  async (host) => {
    const { port, requests } = await shop({ '/a': BYTES });
    const fetcher = new GuardedFetcher(publicOnly, loopback);
    await expect(get(`http://${host}:${port}/a`, fetcher)).rejects.toThrow(/private or reserved/);
    expect(requests).toEqual([]);
  },
);

test('each redirect is checked anew, even within one name', async () => {
  const { port, asked } = await shop({ '/a': redirect('/b'), '/b': BYTES });
  const verdicts = [true, false];
  const fetcher = new GuardedFetcher(() => verdicts.shift(), loopback);
  await expect(get(`http://shop.test:${port}/a`, fetcher)).rejects.toThrow(/private or reserved/);
  expect(asked()).toEqual(['/a']);
});

test('redirects end, and lead only to the web', async () => {
  const { url, requests } = await shop({
    '/loop': redirect('/loop'),
    '/data': redirect('data:,a'),
  });
  await expect(get(`${url}/loop`)).rejects.toThrow(/more than 5 times/);
  expect(requests).toHaveLength(6);
  await expect(get(`${url}/data`)).rejects.toThrow(/not an http or https URL/);
});

test('a password stays with its origin, and every request names us', async () => {
  const cdn = await shop({ '/c': BYTES });
  const own = await shop({ '/a': redirect('/b'), '/b': redirect(`${cdn.url}/c`) });
  expect(await get(`http://ann:pw@127.0.0.1:${own.port}/a`)).toEqual(BYTES);
  const headers = [...own.requests, ...cdn.requests].map((request) => request.headers);
  const basic = `Basic ${btoa('ann:pw')}`;
  expect(headers.map(({ authorization }) => authorization)).toEqual([basic, basic, undefined]);
  expect(headers[2]['user-agent']).toMatch(/^Stillroom /);
});

test('a drip, silence and an answer that is cut short all fail', async () => {
  const { url } = await shop({
    '/drip': (response) => {
      const timer = setInterval(() => response.write('x'), 10);
      response.on('close', () => clearInterval(timer));
    },
    '/silent': () => undefined,
    '/cut': (response) =>
      response.writeHead(200, { 'content-length': 99 }).write('x', () => response.destroy()),
  });
  const hasty = loopbackFetcher({ graceSeconds: 0.2, bytesPerSecond: 1e6, mostSeconds: 60 });
  await expect(get(`${url}/drip`, hasty)).rejects.toThrow(/timed out/);
  await expect(get(`${url}/silent`, hasty)).rejects.toThrow(/timed out: nothing came/);
  await expect(get(`${url}/cut`)).rejects.toThrow(/download failed/);
});

test('a compressed answer is measured as it unpacks', async () => {
  const gzipped = (bytes: Buffer) => (response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(bytes);
  const megabyte = gzipSync(Buffer.alloc(2 ** 20));
  const { url } = await shop({
    '/small': gzipped(gzipSync(BYTES)),
    '/bomb.jpg': gzipped(Buffer.concat(Array(1000).fill(megabyte))),
  });
  expect(await get(`${url}/small`)).toEqual(BYTES);

  let stored = 0;
  const blobs = {
    async write(_key, chunks) {
      for await (const { length } of chunks) stored += length;
    },
  };
  const task = { url: `${url}/bomb.jpg`, folders: [] };
  await expect(
    loopbackFetcher().fetch(task.url, signal, (answer) => spoolFile(blobs, 'key', task, answer)),
  ).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
  expect(stored).toBeLessThanOrEqual(MAX_FILE_BYTES);
});
