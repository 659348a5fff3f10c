import * as z from 'zod';
import type { Route } from '../route';

export const getOpenApi = {
  method: 'GET',
  path: '/openapi.json',
  summary: 'Describe this API as an OpenAPI 3.1 document',
  access: 'public',
  status: 200,
  response: z.looseObject({
    openapi: z.literal('3.1.0'),
    info: z.looseObject({ title: z.string(), version: z.string() }),
    servers: z.array(z.looseObject({ url: z.string().describe("This deployment's origin.") })),
    paths: z.record(z.string(), z.unknown()),
  }),
} as const satisfies Route;
