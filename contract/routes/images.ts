import * as z from 'zod';
import { asset } from '../asset';
import { filters } from '../filters';
import { MAX_OFFSET, MAX_PAGE_SIZE } from '../limits';
import type { Route } from '../route';
import { wholeNumber } from '../scalars';

export const listImages = {
  method: 'GET',
  path: '/images',
  summary: 'List images, newest first',
  access: 'images.read',
  query: z.strictObject({
    limit: wholeNumber(1, MAX_PAGE_SIZE).default(50),
    offset: wholeNumber(0, MAX_OFFSET).default(0),
    cursor: z.uuid('must be the next_cursor of an earlier page').optional(),
    ...filters.shape,
  }),
  status: 200,
  response: z.object({
    images: z.array(asset),
    total: z.int(),
    limit: z.int(),
    offset: z.int(),
    next_cursor: z.string().nullable(),
  }),
} as const satisfies Route;

export const getImage = {
  method: 'GET',
  path: '/images/{id}',
  summary: 'Get an image',
  access: 'images.read',
  status: 200,
  response: asset,
} as const satisfies Route;

export const deleteImage = {
  method: 'DELETE',
  path: '/images/{id}',
  summary: 'Delete an image permanently',
  access: 'images.delete',
  status: 200,
  response: z.object({ success: z.literal(true), message: z.string() }),
} as const satisfies Route;

export const analyzeImage = {
  method: 'POST',
  path: '/images/{id}/analyze',
  summary: 'Run the models on an image again; what a person typed is kept',
  access: 'images.write',
  status: 202,
  response: asset,
} as const satisfies Route;

export const listDomains = {
  method: 'GET',
  path: '/domains',
  summary: 'List the domains in use, with their image counts',
  access: 'images.read',
  status: 200,
  response: z.object({
    domains: z.array(z.object({ domain: z.string(), count: z.int() })),
    null_domain_count: z.int(),
    names: z.array(z.string()),
  }),
} as const satisfies Route;
