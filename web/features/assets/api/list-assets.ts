import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { RequestOptions } from '#sdk/retry';
import type { Stillroom } from '#sdk/stillroom';
import type { Asset, ListParams } from '#sdk/types';
import { isBusy, useHealth } from '../../health/api/get-health';
import { type AssetPage, assetKeys } from './cache';
import { useClient } from './client';

const LIST_LIMIT = 100;
const SEARCH_TOP_K = 50;
const BUSY_POLL_MS = 3000;
const IDLE_POLL_MS = 10_000;

/** A search when `q` is set, and otherwise a list. */
export type AssetQuery = Omit<ListParams, 'limit' | 'offset' | 'cursor'> & { q?: string };

export async function fetchAssetPage(
  client: Stillroom,
  { q, ...filters }: AssetQuery,
  { cursor, offset = 0 }: NonNullable<AssetPage['next']>,
  options: RequestOptions,
): Promise<AssetPage> {
  if (q) {
    const { results, total } = await client.images.search(
      { q, top_k: SEARCH_TOP_K, offset, ...filters },
      options,
    );
    // A hit that was deleted a moment ago is left out, so a page can be short without being last.
    const end = offset + SEARCH_TOP_K;
    return { assets: results, total, next: end < total ? { offset: end } : null };
  }
  const { images, total, next_cursor } = await client.images.list(
    { limit: LIST_LIMIT, cursor, ...filters },
    options,
  );
  return { assets: images, total, next: next_cursor ? { cursor: next_cursor } : null };
}

/** Results can shift between two pages of a search, and so repeat. */
function flatten(pages: AssetPage[] = []): Asset[] {
  return [
    ...new Map(pages.flatMap((page) => page.assets).map((asset) => [asset.id, asset])).values(),
  ];
}

export interface AssetList {
  assets: Asset[];
  total: number;
  /** The search index is asleep, and the request is waiting for it. */
  warming: boolean;
  request: UseInfiniteQueryResult<InfiniteData<AssetPage>>;
}

export function useAssetList(query: AssetQuery): AssetList {
  const client = useClient();
  const busy = isBusy(useHealth());
  const [warming, setWarming] = useState(false);
  // An idle tab must not keep the index awake, since it bills for that.
  const usesIndex = Object.keys(query).some((name) => name !== 'domain');

  const request = useInfiniteQuery({
    queryKey: [...assetKeys.lists, query],
    queryFn: ({ pageParam, signal }) =>
      fetchAssetPage(client, query, pageParam, {
        signal,
        onRetry: ({ error }) => setWarming(error.code === 'SEARCH_WARMING'),
      }).finally(() => setWarming(false)),
    initialPageParam: {},
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    refetchInterval({ state }) {
      if (usesIndex && !busy) return false;
      // Each page is fetched again, so a long list is refreshed less often.
      return (busy ? BUSY_POLL_MS : IDLE_POLL_MS) * (state.data?.pages.length ?? 1);
    },
  });

  const { data } = request;
  const assets = useMemo(() => flatten(data?.pages), [data]);
  return { assets, total: data?.pages[0]?.total ?? 0, warming, request };
}
