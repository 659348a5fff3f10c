import { afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import sharp from 'sharp';
import { log } from '#core/base/log';
import {
  ModelGarbledError,
  ModelRefusalError,
  ModelUnavailableError,
} from '#core/base/ports/models';
import openModels from '#lambdas/aws/ports/models';
import { eventually } from '../support/eventually';
import { FAKE_DESCRIPTION, FAKE_FIELDS, FAKE_TEXT } from '../support/fake-models';
import { swatch } from '../support/pictures';
import { bedrockError, converseAnswer, GARBLED, LIMITS, MODELS } from './services/fake-bedrock';
import { bodyOf, json } from './services/loopback';
import { useDeployment } from './use-deployment';

const { deployment, requests, next, always } = useDeployment('AWS_ENDPOINT_URL_BEDROCK_RUNTIME');
const models = (environment = {}) => openModels({ ...deployment.environment, ...environment });
const logged = jest.spyOn(log, 'error').mockImplementation(() => undefined);
jest.spyOn(log, 'warn').mockImplementation(() => undefined);
afterEach(() => void logged.mockClear());

const jpegOf = async (colour) =>
  sharp(await swatch(colour, 1440, 900))
    .jpeg()
    .toBuffer();
let red: Buffer;
beforeAll(async () => void (red = await jpegOf('red')));

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const throttled = () => bedrockError(429, 'ThrottlingException', 'Too many requests');
const answering =
  (input: unknown, stopReason = 'tool_use') =>
  () =>
    json(
      200,
      converseAnswer(stopReason, [
        { text: 'Here.' },
        { toolUse: { toolUseId: '1', name: 'catalogue_image', input } },
      ]),
    );

describe.each([MODELS.nova, MODELS.titan])('%s', (EMBEDDING_MODEL) => {
  test('gives unit vectors, whose scores tell a match from what is unrelated', async () => {
    const bedrock = models({ EMBEDDING_MODEL });
    const vectors = {
      red: (await bedrock.embedImage(red)).vector,
      blue: (await bedrock.embedImage(await jpegOf('blue'))).vector,
    };
    const queries = { text: await bedrock.embedText('red'), image: vectors.red };

    for (const from of ['text', 'image'] as const) {
      const query = queries[from];
      expect([query.length, dot(query, query)]).toEqual([1024, expect.closeTo(1, 5)]);
      const { unrelated, match } = await bedrock.cosineRange(from, query);
      const above = (least) => Object.keys(vectors).filter((id) => dot(query, vectors[id]) > least);
      expect([above(unrelated), above(match)]).toEqual([['red'], ['red']]);
    }
  });

  test('refuses what is not an image', async () => {
    await expect(models({ EMBEDDING_MODEL }).embedImage(Buffer.from('<svg/>'))).rejects.toThrow(
      ModelRefusalError,
    );
  });
});

test("Titan's message is a refusal, and an empty vector is an error", async () => {
  const titan = models({ EMBEDDING_MODEL: MODELS.titan });
  next(
    () => json(200, { message: 'Cannot read it' }),
    () => json(200, { embedding: Array(1024).fill(0) }),
  );
  await expect(titan.embedImage(red)).rejects.toThrow(ModelRefusalError);
  await expect(titan.embedImage(red)).rejects.toThrow('no usable vector');
});

test('the probes are embedded once, and a failure to embed them hides no result', async () => {
  const bedrock = models();
  const { vector } = await bedrock.embedImage(red);
  const range = () => bedrock.cosineRange('image', vector);
  next(...Array(3).fill(() => bedrockError(403, 'AccessDeniedException', 'No')));
  expect((await range()).unrelated).toBeCloseTo(0, 1);
  await eventually(() => expect(requests).toHaveLength(4));
  expect((await range()).unrelated).toBeCloseTo(0.5, 1);

  requests.length = 0;
  await range();
  expect(requests).toEqual([]);
});

describe('describe', () => {
  test('gives the description and the fields that the model could tell', async () => {
    expect(await models().describe(red)).toEqual({ ...FAKE_FIELDS, description: FAKE_DESCRIPTION });
  });

  test('keeps only values of our enumerations', async () => {
    next(
      answering({
        description: ' ',
        shot_type: 'selfie',
        content_type: 7,
        target_gender: ' Women',
        mood: 'calm',
      }),
    );
    expect(await models().describe(red)).toEqual({ target_gender: 'women' });
  });

  test.each([
    [
      [' Dog', 'dog', 7, '', 'unknown', '#beach', 'x'.repeat(41)],
      ['dog', 'beach'],
    ],
    ['["dog", "wet sand"]', ['dog', 'wet sand']],
  ])('tidies the tags %j', async (tags, tidied) => {
    next(answering({ tags, alt_text: ' A dog on a beach. ' }));
    expect(await models().describe(red)).toEqual({ tags: tidied, alt_text: 'A dog on a beach.' });
  });

  test.each(['content_filtered', 'guardrail_intervened'])(
    'takes stopping for %s as a refusal',
    async (stopReason) => {
      next(answering({ description: 'Half a' }, stopReason));
      await expect(models().describe(red)).rejects.toMatchObject({ name: 'ModelRefusalError' });
      expect(requests).toHaveLength(1);
    },
  );

  test.each([
    ['a model error', () => GARBLED],
    ...['max_tokens', 'malformed_tool_use', 'malformed_model_output'].map((stopReason) => [
      stopReason,
      answering({ description: 'Half a' }, stopReason),
    ]),
  ])('after %s asks once in another way, and then gives up', async (_what, garbled) => {
    always(garbled);
    await expect(models().describe(red)).rejects.toThrow(ModelGarbledError);
    expect(requests.map((request) => bodyOf(request).inferenceConfig)).toEqual([
      { maxTokens: 800, temperature: 0 },
      { maxTokens: 3000, temperature: 0.3 },
    ]);
  });

  test('gets an answer that outgrows the first request, as readText does', async () => {
    deployment.bedrock.answerTokens = 2500;
    const answers = await Promise.all([models().describe(red), models().readText(red)]);
    deployment.bedrock.answerTokens = 300;
    expect(answers).toMatchObject([{ description: FAKE_DESCRIPTION }, FAKE_TEXT]);
    expect(requests).toHaveLength(4);
  });

  test('can be switched off', () => {
    expect(models({ VISION_MODEL: 'off' }).status()).toMatchObject({
      embedding: 'ready',
      description: 'off',
    });
  });
});

test.each([
  ['an unknown model', 'us.amazon.nova-0', /identifier is invalid/],
  ['a model that needs an inference profile', 'amazon.nova-2-lite-v1:0', /on-demand throughput/],
])('%s is unavailable, and the log says why', async (_what, VISION_MODEL, cause) => {
  await expect(models({ VISION_MODEL }).describe(red)).rejects.toThrow(ModelUnavailableError);
  expect(logged.mock.calls[0][1]).toMatchObject({
    model: VISION_MODEL,
    error: { message: expect.stringMatching(cause) },
  });
});

test('an embedding model of another family is refused by name', () => {
  expect(() => models({ EMBEDDING_MODEL: 'cohere.embed-v4:0' })).toThrow(
    'cohere.embed-v4:0 is neither',
  );
});

describe('throttling', () => {
  test('is retried', async () => {
    next(throttled);
    expect((await models().embedImage(red)).vector).toHaveLength(1024);
  });

  test.each([
    ['quota', LIMITS['no quota']],
    ['quota', bedrockError(429, 'ThrottlingException', 'Too many requests per day.')],
    ['busy', LIMITS.throttled],
    ['busy', bedrockError(429, 'ThrottlingException', 'Words never seen before')],
    ['busy', bedrockError(503, 'ServiceUnavailableException', 'Too many connections')],
  ])('that lasts is an absence of either model: %s', async (absence, answer) => {
    always(() => answer);
    const calls = [models().embedImage(red), models().describe(red)];
    expect(await Promise.allSettled(calls)).toMatchObject(Array(2).fill({ reason: { absence } }));
  });

  test('that lasts leaves a query to its words', async () => {
    next(...Array(20).fill(throttled));
    const bedrock = models();
    await expect(bedrock.embedText('red')).rejects.toThrow(ModelUnavailableError);
    // Lets the probes, which were sent beside the query, end within the test.
    await bedrock.cosineRange('text', new Float32Array(1024));
  });
});
