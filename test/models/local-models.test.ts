import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ModelRefusalError } from '#core/base/ports/models';
import { startLocalModels } from '#local/models/local-models';
import { ensureModelFiles } from '#local/models/model-files';
import { sharedImage } from './shared-image';

const DOG = 'captions/images/3695064885_a6922f06b2.jpg';
const HOODIE = 'catalogue/images/mh01-gray_main.jpg';
const BLAZER = 'clothing/images/00b8048d-635e-4e56-b182-071fb24eea32.jpg';

let models: ReturnType<typeof startLocalModels>;

beforeAll(async () => {
  await ensureModelFiles('siglip2', 'int8');
  await ensureModelFiles('smolvlm', 'int8');
  models = startLocalModels({ descriptions: 'local' });
}, 30 * 60_000);

afterAll(() => models.close());

function preview(file: string): Promise<Buffer> {
  return sharp(sharedImage(file))
    .resize(1440, 1440, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 90 })
    .toBuffer();
}

const embed = async (file: string) => models.embedImage(await preview(file));
const cosine = (a: Float32Array, b: Float32Array) => a.reduce((sum, x, at) => sum + x * b[at], 0);

test('a call waits for a cached model to load', async () => {
  expect(models.status().embedding).toBe('loading');
  const vector = await models.embedText('dog');
  expect(vector).toHaveLength(768);
  expect(cosine(vector, vector)).toBeCloseTo(1);
});

test.each([
  ['dog', DOG, HOODIE],
  ['grey hoodie', HOODIE, DOG],
  ['Hund', DOG, HOODIE],
  ['grauer Kapuzenpullover', HOODIE, DOG],
])("'%s' is a real match only for its image", async (query, related, unrelated) => {
  const text = await models.embedText(query);
  const range = await models.cosineRange('text', text);
  expect(cosine(text, (await embed(related)).vector)).toBeGreaterThan(range.match);
  expect(cosine(text, (await embed(unrelated)).vector)).toBeLessThan(range.match);
});

test('another colourway is similar, and a dog is not', async () => {
  const files = [HOODIE, 'catalogue/images/mh01-black_main.jpg', DOG];
  const [gray, black, dog] = await Promise.all(files.map(embed));
  const { unrelated, match } = await models.cosineRange('image', gray.vector);
  expect(cosine(gray.vector, black.vector)).toBeGreaterThan(match);
  expect(cosine(gray.vector, dog.vector)).toBeLessThan(unrelated);
});

test('a shop photo gets all seven fields, tags and alt text', async () => {
  expect((await embed(HOODIE)).findings).toEqual({
    content_type: 'photo',
    shot_type: 'medium-shot',
    usage_type: 'commercial',
    media_intent: 'product-listing',
    product_category: 'hoodie',
    target_audience: 'adults',
    target_gender: 'men',
    tags: ['hoodie', 'clothing'],
    alt_text: 'Product photo: hoodie',
  });
});

test('a snapshot is tagged with its subject, and its alt text owns up to guessing', async () => {
  const { tags, alt_text } = (await embed('captions/images/3223709894_97824ba76f.jpg')).findings;
  expect(tags).toEqual(expect.arrayContaining(['dog', 'animal']));
  expect(tags).not.toContain('people');
  expect(alt_text).toMatch(/^Photo that may show: dog/);
});

test.each([
  [DOG, 'photo'],
  ['full-size/nasa-53884.jpg', 'photo'],
  ['content-types/diagram/sdp-pastebin.png', 'diagram'],
  ['content-types/screenshot/sylius-channel.png', 'screenshot'],
  ['content-types/illustration/pop-kate-hazen-unleash-your-robot.png', 'illustration'],
  ['content-types/render3d/godot-platformer.webp', '3d-render'],
])('%s is a %s, and no product', async (file, type) => {
  const { findings } = await embed(file);
  expect(findings.content_type).toBe(type);
  expect(findings.textLikely ?? false).toBe(type !== 'photo' && type !== '3d-render');
  expect(Object.keys(findings).filter((field) => /^(product|target)_/.test(field))).toEqual([]);
});

test('a home photo of a garment gets its category', async () => {
  expect((await embed(BLAZER)).findings.product_category).toBe('blazer');
});

test('a description is one sentence', async () => {
  const { description } = await models.describe(await preview(DOG));
  expect(description).toMatch(/^[A-Z][^.]*\bdog\b[^.]*\.$/);
});

test('bytes that are no image are refused', async () => {
  await expect(models.embedImage(Buffer.from('text'))).rejects.toThrow(ModelRefusalError);
  await expect(models.describe(Buffer.from('text'))).rejects.toThrow(ModelRefusalError);
});
