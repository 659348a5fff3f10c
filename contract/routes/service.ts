import * as z from 'zod';
import type { Route } from '../route';

const MODEL_STATES = ['ready', 'loading', 'unavailable'] as const;

export const getHealth = {
  method: 'GET',
  path: '/health',
  summary: 'Report whether the models are ready and how much work is waiting',
  failure: 'Failed to check health',
  access: 'public',
  status: 200,
  response: z.object({
    status: z.literal('ok'),
    models: z.enum(MODEL_STATES).describe('The model behind search and the AI fields.'),
    embedding_model: z.string().describe('The name of that model.'),
    descriptions: z.enum([...MODEL_STATES, 'off']).describe('The model that writes descriptions.'),
    download: z
      .object({ received: z.int(), total: z.int() })
      .nullable()
      .describe('Bytes, while a model is being downloaded.'),
    queued: z.int().describe('Unfinished jobs and unread changes.'),
  }),
} as const satisfies Route;

export const getOpenApi = {
  method: 'GET',
  path: '/openapi.json',
  summary: 'Describe this API as an OpenAPI 3.1 document',
  failure: 'Failed to get the API description',
  access: 'public',
  status: 200,
  response: z.looseObject({
    openapi: z.literal('3.1.0'),
    info: z.looseObject({ title: z.string(), version: z.string() }),
    servers: z.array(z.looseObject({ url: z.string().describe("This deployment's origin.") })),
    paths: z.record(z.string(), z.unknown()),
  }),
} as const satisfies Route;
