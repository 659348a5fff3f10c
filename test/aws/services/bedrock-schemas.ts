// What Bedrock's documentation lets each model be sent.
import sharp from 'sharp';
import * as z from 'zod';

const MB = 1024 * 1024;
const format = z.enum(['png', 'jpeg', 'gif', 'webp']);

interface ImageLimits {
  formats?: string[];
  maxBytes: number;
  maxSide?: number;
}

/** Base64 becomes the bytes, with the format that they really have. */
function imageBytes({ formats = format.options, maxBytes, maxSide = 8000 }: ImageLimits) {
  return z
    .base64()
    .transform(async (text) => {
      const bytes = Buffer.from(text, 'base64');
      const facts = await sharp(bytes)
        .metadata()
        .catch(() => undefined);
      return { bytes, format: facts?.format, side: Math.max(facts?.width, facts?.height) };
    })
    .refine((image) => formats.includes(image.format), 'is not an image that the model takes')
    .refine((image) => image.bytes.length <= maxBytes && image.side <= maxSide, 'is too large');
}

function labelledImage(limits: ImageLimits, more = {}) {
  return z
    .strictObject({ format, source: z.strictObject({ bytes: imageBytes(limits) }), ...more })
    .refine(
      (image) => image.format === image.source.bytes.format,
      'is not in the format that it names',
    )
    .transform((image) => image.source.bytes.bytes);
}

export const novaEmbedding = z.strictObject({
  schemaVersion: z.literal('nova-multimodal-embed-v1').optional(),
  taskType: z.literal('SINGLE_EMBEDDING'),
  singleEmbeddingParams: z
    .strictObject({
      embeddingPurpose: z.enum(['GENERIC_INDEX', 'GENERIC_RETRIEVAL', 'IMAGE_RETRIEVAL']),
      embeddingDimension: z.literal([256, 384, 1024, 3072]).default(3072),
      text: z
        .strictObject({
          truncationMode: z.enum(['START', 'END', 'NONE']),
          value: z.string().min(1).max(8192),
        })
        .optional(),
      image: labelledImage(
        { maxBytes: 25 * MB * 0.75 },
        { detailLevel: z.enum(['STANDARD_IMAGE', 'DOCUMENT_IMAGE']).optional() },
      ).optional(),
    })
    .refine(({ text, image }) => !text !== !image, 'takes exactly one kind of input'),
});

export const titanEmbedding = z
  .strictObject({
    inputText: z.string().min(1).optional(),
    inputImage: imageBytes({
      formats: ['png', 'jpeg'],
      maxBytes: 25 * MB,
      maxSide: 2048,
    }).optional(),
    embeddingConfig: z
      .strictObject({ outputEmbeddingLength: z.literal([256, 384, 1024]) })
      .optional(),
  })
  .refine(({ inputText, inputImage }) => inputText || inputImage, 'takes text or an image');

const toolName = z.string().regex(/^[\w-]{1,64}$/);

const toolSpec = z.strictObject({
  name: toolName,
  description: z.string().min(1).optional(),
  inputSchema: z.strictObject({
    json: z.strictObject({
      type: z.literal('object'),
      properties: z.record(z.string(), z.looseObject({ type: z.string() })),
      required: z.array(z.string()).optional(),
    }),
  }),
});

const contentBlock = z
  .strictObject({ text: z.string().min(1), image: labelledImage({ maxBytes: 3.75 * MB }) })
  .partial()
  .refine((block) => Object.keys(block).length === 1, 'holds exactly one thing');

export const novaConverse = z.strictObject({
  messages: z
    .array(z.strictObject({ role: z.literal('user'), content: z.array(contentBlock).min(1) }))
    .min(1),
  system: z.array(z.strictObject({ text: z.string().min(1) })).optional(),
  inferenceConfig: z
    .strictObject({ maxTokens: z.int().min(1).max(5000), temperature: z.number().min(0).max(1) })
    .partial(),
  toolConfig: z
    .strictObject({
      tools: z.array(z.strictObject({ toolSpec })).min(1),
      toolChoice: z.strictObject({ tool: z.strictObject({ name: toolName }) }),
    })
    .refine(
      ({ tools, toolChoice }) => tools.some((tool) => tool.toolSpec.name === toolChoice.tool.name),
      'forces a tool that it does not define',
    ),
});
