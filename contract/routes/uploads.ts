import * as z from 'zod';
import { asset } from '../asset';
import { MAX_FILENAME_LENGTH, MAX_LABEL_LENGTH, MAX_PATH_LENGTH } from '../limits';
import { metadata } from '../metadata';
import type { Route } from '../route';
import { parseJsonText, parseList, text } from '../scalars';

const path = text(MAX_PATH_LENGTH).optional().describe('The path within an uploaded folder.');
const filename = text(MAX_FILENAME_LENGTH);

export const createUpload = {
  method: 'POST',
  path: '/uploads',
  summary: 'Announce a file, and get a form that sends it straight to storage',
  access: 'images.write',
  body: z.strictObject({
    filename,
    size: z.int('must be the number of bytes').min(0, 'must be the number of bytes'),
    sha256: z
      .hash('sha256', { error: "must be the file's SHA-256, as 64 hex digits" })
      .toLowerCase(),
    mime: z.string().max(MAX_LABEL_LENGTH).optional().describe('A hint: the bytes decide.'),
    path,
    ...metadata.shape,
  }),
  status: 201,
  response: z.object({
    id: z.string(),
    upload: z
      .object({
        url: z.string(),
        fields: z.record(z.string(), z.string()),
        expires_at: z.iso.datetime(),
      })
      .describe(
        'POST these fields to the URL as a multipart form, with the bytes last, as `file`.',
      ),
  }),
} as const satisfies Route;

export const uploadImage = {
  method: 'POST',
  path: '/images',
  summary: 'Upload an image in one request',
  access: 'images.write',
  form: z.strictObject({
    filename: filename.describe("Defaults to the file part's name."),
    path,
    ...metadata.shape,
    tags: z
      .preprocess(parseList, metadata.shape.tags)
      .optional()
      .describe('Separated by commas, or as JSON.'),
    product_data: z.preprocess(parseJsonText, metadata.shape.product_data).optional(),
  }),
  status: 201,
  response: asset,
} as const satisfies Route;
