import * as z from 'zod';
import type { Route } from '../route';

const MODEL_STATES = ['ready', 'loading', 'unavailable'] as const;

export const getHealth = {
  method: 'GET',
  path: '/health',
  summary: 'Report whether the models are ready and how much work is waiting',
  access: 'public',
  status: 200,
  response: z.object({
    status: z.literal('ok'),
    models: z.enum(MODEL_STATES).describe('The model behind search and the AI fields.'),
    descriptions: z.enum([...MODEL_STATES, 'off']).describe('The model that writes descriptions.'),
    download: z
      .object({ received: z.int(), total: z.int() })
      .nullable()
      .describe('Bytes, while a model is being downloaded.'),
    queued: z.int().describe('Unfinished jobs and unread changes.'),
  }),
} as const satisfies Route;
