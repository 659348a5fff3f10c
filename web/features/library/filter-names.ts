import type { Filters } from '#contract/filters';

export const DATE_NAMES = [
  'uploaded_from',
  'uploaded_to',
  'taken_from',
  'taken_to',
  'license_expires_from',
  'license_expires_to',
] as const;

/** The API's filters that the address may hold and a chip can stand for. */
export const FILTER_NAMES = [
  'collection',
  'archived',
  'tag',
  'uploaded_by',
  ...DATE_NAMES,
  'updated_since',
  'missing',
  'shot_type',
  'usage_type',
  'content_type',
  'aspect_ratio',
  'color',
  'domain',
  'product_sku',
  'product_skus',
  'product_variant',
  'product_category',
] as const satisfies (keyof Filters)[];

export type FilterName = (typeof FILTER_NAMES)[number];

/** The rest say where one is, and the screen takes its heading from them. */
export const NARROWING_NAMES = FILTER_NAMES.filter(
  (name) => name !== 'collection' && name !== 'archived',
);
