import type { RequestOptions } from '#sdk/retry';
import type { Stillroom } from '#sdk/stillroom';
import type { ListParams } from '#sdk/types';
import type { AssetPage } from './cache';

export const LIST_LIMIT = 100;
export const SEARCH_TOP_K = 50;

/** A search when `q` is set, and otherwise a list. Only a list can be sorted. */
export type AssetQuery = Omit<ListParams, 'limit' | 'offset' | 'cursor'> & { q?: string };

export async function fetchAssetPage(
  client: Stillroom,
  { q, sort, ...filters }: AssetQuery,
  { cursor, offset = 0 }: NonNullable<AssetPage['next']>,
  { background, ...options }: RequestOptions & { background: boolean },
): Promise<AssetPage> {
  if (q) {
    const { results, total } = await client.images.search(
      { q, top_k: SEARCH_TOP_K, offset, background, ...filters },
      options,
    );
    // A hit that was deleted a moment ago is left out, so a page can be short without being last.
    const end = offset + SEARCH_TOP_K;
    return { assets: results, total, next: end < total ? { offset: end } : null };
  }
  const { images, total, next_cursor } = await client.images.list(
    { limit: LIST_LIMIT, cursor, sort, ...filters },
    options,
  );
  return { assets: images, total, next: next_cursor ? { cursor: next_cursor } : null };
}
