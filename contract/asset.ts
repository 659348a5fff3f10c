import * as z from 'zod';
import { ERROR_CODES } from './error-codes';
import { IMAGE_TYPES, type ImageType } from './file-types';
import { metadata } from './metadata';

const label = z.string().nullable();

/** What the bytes tell is null until they have been verified. */
export const asset = z.object({
  id: z.string(),
  status: z
    .enum(['processing', 'ready', 'failed'])
    .describe('`ready` once the AI step has run or been put off; `failed` means bad bytes.'),
  failure: z.object({ code: z.enum(ERROR_CODES), message: z.string() }).nullable(),
  ai_status: z.enum(['pending', 'done', 'failed', 'unavailable']),
  description_status: z
    .enum(['pending', 'done', 'failed', 'off'])
    .describe("The model's description, which follows the AI step."),
  ai_error: z.string().nullable().describe('Why the AI step or the description failed.'),

  url: z.string().describe('The original, for anyone who has this address.'),
  thumbnail_url: z.string().nullable().describe('At most 512 px a side.'),
  preview_url: z.string().nullable().describe('At most 1,440 px a side.'),

  filename: z.string(),
  path: z.string().nullable().describe('Where it lay in an uploaded folder, file name included.'),
  size: z.int().describe('In bytes.'),
  sha256: z.string(),
  mime: z.enum(Object.keys(IMAGE_TYPES) as ImageType[]).nullable(),
  width: z.int().nullable().describe('As displayed.'),
  height: z.int().nullable().describe('As displayed.'),
  aspect_ratio: z.number().nullable(),
  dominant_color: z.string().nullable().describe('As #rrggbb.'),
  transparent: z.boolean().nullable(),

  description: label,
  shot_type: label,
  usage_type: label,
  content_type: label,
  media_intent: label,
  target_audience: label,
  target_gender: label,
  product_category: label,
  product_sku: label,
  product_variant: label,
  product_data: z.record(z.string(), z.unknown()).nullable(),
  domain: label,
  sources: z
    .partialRecord(metadata.keyof(), z.enum(['person', 'file', 'model']))
    .describe('Where each descriptive value came from.'),

  created_at: z.iso.datetime(),
  updated_at: z.iso.datetime(),
});

export type Asset = z.infer<typeof asset>;

export const scoredAsset = asset.extend({
  score: z.number().min(0).max(1).describe('Falls with rank, and is near 0 for unrelated images.'),
});

export type ScoredAsset = z.infer<typeof scoredAsset>;
