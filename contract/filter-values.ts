/** The `domain` filter's value for assets that have none. */
export const NO_DOMAIN = '_null';

export const SORTS = [
  'newest',
  'oldest',
  'name',
  'name_desc',
  'largest',
  'smallest',
  'position',
] as const;

export type Sort = (typeof SORTS)[number];

/** The filters whose options can be counted. */
export const FACETS = [
  'shot_type',
  'usage_type',
  'content_type',
  'aspect_ratio',
  'product_category',
  'color',
] as const;

export type Facet = (typeof FACETS)[number];

/** The ratios that the app offers. The API takes any. */
export const COMMON_ASPECT_RATIOS = ['1:1', '4:3', '16:9', '9:16', '4:5'] as const;

/** The fields whose lack can be filtered for. */
export const MISSABLE_FIELDS = ['product_sku', 'alt_text'] as const;
