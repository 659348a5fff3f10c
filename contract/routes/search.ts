import * as z from 'zod';
import { scoredAsset } from '../asset';
import { filters } from '../filters';
import { MAX_PAGE_SIZE, MAX_QUERY_LENGTH, MAX_SEARCH_MATCHES } from '../limits';
import type { Route } from '../route';
import { queryFlag, text, wholeNumber } from '../scalars';

const topK = wholeNumber(1, MAX_PAGE_SIZE).default(10);

export const searchImages = {
  method: 'GET',
  path: '/images/search',
  summary: 'Find images by what they show, or by their words',
  access: 'search',
  query: z.strictObject({
    q: text(MAX_QUERY_LENGTH),
    top_k: topK,
    offset: wholeNumber(0, MAX_SEARCH_MATCHES).default(0),
    background: queryFlag.describe('Keeps a refresh that nobody asked for out of the analytics.'),
    ...filters.shape,
  }),
  status: 200,
  response: z.object({
    query: z.string(),
    count: z.int(),
    total: z.int().describe(`Counted up to ${MAX_SEARCH_MATCHES}.`),
    words_only: z.boolean().describe('True when the search model could not be asked.'),
    results: z.array(scoredAsset),
  }),
} as const satisfies Route;

export const findSimilarImages = {
  method: 'GET',
  path: '/images/{id}/similar',
  summary: 'Find images that look like this one',
  access: 'search',
  query: z.strictObject({ top_k: topK }),
  status: 200,
  response: z.object({ source_id: z.string(), count: z.int(), results: z.array(scoredAsset) }),
} as const satisfies Route;
