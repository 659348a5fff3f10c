import { describe, expect, test } from '@jest/globals';
import { MAX_FILE_BYTES } from '#contract/limits';
import { formOf, useHost } from '../support/api';
import { eventually } from '../support/eventually';
import { claimingSize, firstHalf, noise, swatch } from '../support/pictures';

const server = useHost();

const leavesNoBytes = (workspace: string) =>
  eventually(async () => expect(await server.host.controls.storedBlobs(workspace)).toEqual([]));

describe.each([
  [
    'text with an image name',
    async () => Buffer.from('Dear all,'),
    415,
    'UNSUPPORTED_TYPE',
    /not an image/,
  ],
  [
    'a truncated JPEG',
    async () => firstHalf(await noise().jpeg().toBuffer()),
    422,
    'DAMAGED_IMAGE',
    /truncated/,
  ],
  ['201 megapixels', () => claimingSize(20_100, 10_000), 413, 'TOO_MANY_PIXELS', /200 megapixels/],
])('%s', (_name, make, status, code, message) => {
  test('is refused by POST /images', async () => {
    const api = await server.connect();
    const answer = await api.upload(await make(), { filename: 'photo.jpg' });
    expect(answer).toMatchObject({ status, body: { code, error: expect.stringMatching(message) } });
    await leavesNoBytes(api.workspace);
  });

  test('fails after a presigned upload, frees its hash and disturbs no other', async () => {
    const api = await server.connect();
    const bytes = await make();
    const [bad, good] = await Promise.all([api.stage(bytes), api.stage(await swatch('red'))]);
    await api.reaches(bad, {
      status: 'failed',
      failure: { code, message: expect.stringMatching(message) },
    });
    await api.reaches(good, { status: 'ready' });
    expect((await api.get('/images')).body).toMatchObject({ total: 1, images: [{ id: good }] });
    expect((await api.announce(bytes)).body.id).not.toBe(bad);

    await api.call('DELETE', `/images/${good}?permanent=true`);
    await leavesNoBytes(api.workspace);
  });
});

test.each([
  ['an empty file', 0, 400, 'EMPTY_FILE', /empty/],
  ['one byte over 50 MB', MAX_FILE_BYTES + 1, 413, 'FILE_TOO_LARGE', /52428800 bytes/],
  ['far over 50 MB', MAX_FILE_BYTES + 2 ** 20, 413, 'FILE_TOO_LARGE', /52428800 bytes/],
])('%s is refused by both routes', async (_name, size, status, code, message) => {
  const api = await server.connect();
  const bytes = Buffer.alloc(size);
  const refusal = { status, body: { code, error: expect.stringMatching(message) } };
  expect(await api.announce(bytes)).toMatchObject(refusal);

  // On AWS a body this large is turned away by the gateway, before any handler sees it.
  const direct = await api.upload(bytes);
  expect(direct).toMatchObject(direct.body.message ? { status } : refusal);
  await leavesNoBytes(api.workspace);
});

test.each([
  ['/images?shot_type=selfie', 'shot_type must be one of close-up, medium-shot'],
  ['/images?aspect_ratio=wide', 'aspect_ratio must be a ratio such as 16:9'],
  ['/images?aspect_ratio=1:0', 'aspect_ratio must be a ratio such as 16:9'],
  ['/images?min_w=1.5', 'min_w must be a whole number'],
  ['/images?min_width=9&max_w=3', 'min_width must not exceed max_width'],
  ['/images?limit=101', 'limit must be a whole number from 1 to 100'],
  ['/images?offset=10001', 'offset must be a whole number from 0 to 10000'],
  ['/images?cursor=next', 'cursor must be the next_cursor'],
  ['/images?colour=red', 'colour is not a known parameter'],
  ['/images?folder=a&folder=b', 'folder must be given only once'],
  ['/images?color=red,rouge', 'color must be one of'],
  ['/images?rating=[]', 'rating must have a value'],
  [`/images?${'tag=a&'.repeat(101)}`, 'tag must have at most 100 values'],
  [`/images?tag=${'ab,'.repeat(101)}`, 'tag must have at most 100 values'],
  ['/domains?limit=1', 'limit is not a known parameter'],
  ['/images/search', 'q is required'],
  ['/images/search?q=%20', 'q is required'],
  [`/images/search?q=${'a'.repeat(501)}`, 'q must be at most 500 characters'],
  ['/images/search?q=a&content_type=video', 'content_type must be one of photo'],
])('GET %.40s is a 400 that names the cause', async (target, message) => {
  const { status, body } = await (await server.connect()).call('GET', target);
  expect(status).toBe(400);
  expect(body.error).toContain(message);
  expect(body.details[0].field).toBe(message.split(' ')[0]);
});

const file = { filename: 'a.png', size: 1, sha256: 'a'.repeat(64) };
const nested = JSON.parse(`${'{"a":'.repeat(20)}1${'}'.repeat(20)}`);

test.each([
  ['/uploads', '{"filename":', 'body must be valid JSON'],
  ['/uploads', { ...file, filename: undefined }, 'filename is required'],
  ['/uploads', '[]', 'body must be of the type object'],
  ['/uploads', { ...file, domain: 'a\0b' }, 'domain must not hold a NUL'],
  ['/uploads', { ...file, sha256: 'abc' }, "sha256 must be the file's SHA-256"],
  ['/uploads', { ...file, domain: '_null' }, 'domain cannot be _null'],
  ['/uploads', { ...file, product_data: nested }, 'product_data must nest at most 16'],
  ['/uploads', { ...file, description: 'x'.repeat(3_200_000) }, 'The JSON body is larger than'],
  ['/images', file, 'body must be a complete multipart/form-data form'],
  ['/images', new FormData(), /file is required|body must be a complete/],
  [
    '/images',
    formOf({ product_data: '[1]' }, Buffer.of(1), 'a.png'),
    'product_data must be a JSON object',
  ],
  ['/images', formOf({ sku: 'A' }, Buffer.of(1), 'a.png'), 'sku is not a known parameter'],
])('a bad body for POST %s is refused (%#)', async (path, payload, message) => {
  const { body } = await (await server.connect()).call('POST', path, payload);
  expect(body.error).toMatch(message);
});

test.each(['nonsense', '01900000-0000-7000-8000-000000000000', 'x'.repeat(3000), '%23%00'])(
  'the unknown id %.20s is a 404',
  async (id) => {
    const api = await server.connect();
    for (const [method, rest] of [
      ['GET', ''],
      ['DELETE', ''],
      ['GET', '/similar'],
      ['POST', '/analyze'],
    ]) {
      expect(await api.call(method, `/images/${id}${rest}`)).toMatchObject({
        status: 404,
        body: { code: 'NOT_FOUND', error: expect.stringContaining('no image with this id') },
      });
    }
  },
);

test('an unknown endpoint has the same error body', async () => {
  const { status, body } = await (await server.connect()).get('/pictures');
  expect([status, body.code]).toEqual([404, 'NOT_FOUND']);
});
