import { prettifyError, ZodError } from 'zod';
import {
  FAKE_DESCRIPTION,
  FAKE_FIELDS,
  FAKE_TEXT,
  imageVector,
  isSign,
  textVector,
  type Behaviour,
} from '../../support/fake-models';
import { novaConverse, novaEmbedding, titanEmbedding } from './bedrock-schemas';
import { bodyOf, json, type WireRequest } from './loopback';

export const MODELS = {
  nova: 'amazon.nova-2-multimodal-embeddings-v1:0',
  titan: 'amazon.titan-embed-image-v1',
  vision: 'us.amazon.nova-2-lite-v1:0',
};

export function bedrockError(status: number, type: string, message: string) {
  return json(status, { message }, { 'x-amzn-errortype': type });
}

const invalid = (message: string) => bedrockError(400, 'ValidationException', message);

const throttling = (message: string) => bedrockError(429, 'ThrottlingException', message);

/** How an account's limits show, by the names that a test gives them. */
export const LIMITS = {
  'no quota': throttling('Too many tokens per day, please wait before trying again.'),
  throttled: throttling('Too many requests, please wait before trying again.'),
};

/** Nova's answer to a tool call that is malformed, or longer than `maxTokens`. */
export const GARBLED = bedrockError(
  424,
  'ModelErrorException',
  'Model produced invalid sequence as part of ToolUse. Please refer to the model tool use troubleshooting guide.',
);

export function modelOf({ url }: WireRequest) {
  return decodeURIComponent(url.split('/')[2]);
}

/**
 * The colour vectors, in a space shaped like a real model's. Unrelated images have a cosine of 0.5
 * and unrelated texts of 0.88, while a text has 0.14 with any image and 0.39 with its own. The
 * last axis is what the description says: true of every upload, which is a JPEG, and of no probe.
 */
async function embed({ text, image }: { text?: string; image?: Buffer }, length: number) {
  const [imageAxis, textAxis, share] = image ? [Math.SQRT1_2, 0, Math.SQRT1_2] : [0.2, 0.915, 0.35];
  const colours = image ? await imageVector(image) : textVector(text);
  const values = [imageAxis, textAxis, ...Array.from(colours, (value) => value * share)];
  if (image?.[0] === 0xff) values[length - 1] = 0.03;
  if (text === FAKE_DESCRIPTION) values.fill(0)[length - 1] = 1;
  // Nothing promises a length of 1.
  return Array.from({ length }, (_, position) => 3 * (values[position] ?? 0));
}

async function novaAnswer(body: unknown) {
  const { text, image, embeddingDimension } = (await novaEmbedding.parseAsync(body))
    .singleEmbeddingParams;
  const embedding = await embed({ text: text?.value, image }, embeddingDimension);
  return { embeddings: [{ embeddingType: image ? 'IMAGE' : 'TEXT', embedding }] };
}

async function titanAnswer(body: unknown) {
  const { inputText, inputImage, embeddingConfig } = await titanEmbedding.parseAsync(body);
  const length = embeddingConfig?.outputEmbeddingLength ?? 1024;
  const embedding = await embed({ text: inputText, image: inputImage?.bytes }, length);
  return { embedding, inputTextTokenCount: 0, message: null };
}

export function converseAnswer(stopReason: string, content: object[]) {
  const usage = { inputTokens: 900, outputTokens: 100, totalTokens: 1000 };
  return {
    output: { message: { role: 'assistant', content } },
    stopReason,
    usage,
    metrics: { latencyMs: 1 },
  };
}

async function visionAnswer(body: unknown) {
  const { toolConfig, messages } = await novaConverse.parseAsync(body);
  const { name, inputSchema } = toolConfig.tools[0].toolSpec;
  const blanks = Object.fromEntries(inputSchema.json.required.map((field) => [field, 'unknown']));
  const has_text = await isSign(messages[0].content[0].image);
  const input =
    'text' in blanks
      ? { text: FAKE_TEXT }
      : { ...blanks, ...FAKE_FIELDS, description: FAKE_DESCRIPTION, has_text };
  return converseAnswer('tool_use', [{ toolUse: { toolUseId: 'tooluse_1', name, input } }]);
}

const ANSWERS = {
  [`${MODELS.nova} invoke`]: novaAnswer,
  [`${MODELS.titan} invoke`]: titanAnswer,
  [`${MODELS.vision} converse`]: visionAnswer,
};

/** Sees colours and nothing else, and rejects what Bedrock's documentation rules out. */
export class FakeBedrock {
  behaviour: Behaviour = 'working';
  /** By model. */
  limits: Record<string, keyof typeof LIMITS> = {};
  /** How many tokens the vision model's answer takes. */
  answerTokens = 300;

  readonly serve = async (request: WireRequest) => {
    if (!request.headers.authorization?.includes('/bedrock/aws4_request')) {
      return bedrockError(403, 'UnrecognizedClientException', 'The request is not signed');
    }
    const model = modelOf(request);
    if (`us.${model}` === MODELS.vision) {
      return invalid(`Invocation of model ID ${model} with on-demand throughput isn’t supported.`);
    }
    const answer = ANSWERS[`${model} ${request.url.split('/')[3]}`];
    if (!answer) return invalid('The provided model identifier is invalid.');
    if (this.limits[model]) return LIMITS[this.limits[model]];
    try {
      const body = bodyOf(request);
      const answered = await answer(body);
      if (body.inferenceConfig?.maxTokens < this.answerTokens) return GARBLED;
      return await this.#behave(model, answered);
    } catch (error) {
      if (error instanceof ZodError)
        return invalid(`Malformed input request: ${prettifyError(error)}`);
      throw error;
    }
  };

  async #behave(model: string, answer: object) {
    if (this.behaviour === 'hanging') await new Promise(() => undefined);
    if (this.behaviour === 'away')
      return bedrockError(403, 'AccessDeniedException', 'No access to the model');
    if (this.behaviour !== 'refusing') return json(200, answer);
    return model === MODELS.vision
      ? json(200, converseAnswer('content_filtered', [{ text: 'Blocked.' }]))
      : invalid('The content filters blocked this input.');
  }
}
