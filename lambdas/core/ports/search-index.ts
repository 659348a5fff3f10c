export const KEYWORD_FIELDS = [
  'shot_type',
  'usage_type',
  'content_type',
  'media_intent',
  'target_audience',
  'target_gender',
  'product_category',
  'product_sku',
  'product_variant',
  'mime',
  'domain',
] as const;

export const NUMBER_FIELDS = ['width', 'height', 'aspect_ratio'] as const;

export type KeywordField = (typeof KEYWORD_FIELDS)[number];
export type NumberField = (typeof NUMBER_FIELDS)[number];

export interface IndexDocument {
  workspace: string;
  id: string;
  keywords: Partial<Record<KeywordField, string>>;
  numbers: Record<NumberField, number>;
  /** Lower case and without accents. The index stems them. */
  words: string[];
  vector?: Float32Array;
}

/** A document must meet all of it. */
export interface IndexFilter {
  workspace: string;
  /** The field equals one of the values exactly. An empty list matches nothing. */
  keywords: Partial<Record<KeywordField, string[]>>;
  /** Inclusive. */
  ranges: Partial<Record<NumberField, { min?: number; max?: number }>>;
}

export interface IndexPage {
  limit: number;
  offset: number;
  /** Only ids below this one. It does not change `total`. */
  before?: string;
}

export interface Neighbour {
  id: string;
  cosine: number;
}

/** Derived from the table, and up to seconds behind it. */
export interface SearchIndex {
  /** The model whose vectors it holds. Each model has an index of its own. */
  readonly embeddingModel: string;
  /** Replaces whole documents. */
  put(documents: IndexDocument[]): Promise<void>;
  /** Deleting what is not there succeeds. */
  delete(documents: { workspace: string; id: string }[]): Promise<void>;
  /** Highest id first, with an exact total. */
  list(filter: IndexFilter, page: IndexPage): Promise<{ ids: string[]; total: number }>;
  /** Nearest first, among the documents that pass the filter. */
  nearest(filter: IndexFilter, vector: Float32Array, limit: number): Promise<Neighbour[]>;
  /** The ids that hold all, or any, of one or more words; most relevant first. */
  matching(
    filter: IndexFilter,
    query: { words: string[]; need: 'all' | 'any' },
    limit: number,
  ): Promise<string[]>;
}

/** The index was asleep, and did not answer in time. */
export class IndexWarmingError extends Error {
  override name = 'IndexWarmingError';
}
