import type { InfiniteData, QueryClient } from '@tanstack/react-query';
import type { Reading } from '#contract/match';
import type { Asset } from '#sdk/types';

/** A page of a list or of a search. Both are cached in this shape, under `assetKeys.lists`. */
export interface AssetPage {
  assets: Asset[];
  total: number;
  /** A search's weaker matches, which `total` includes only if they were asked for. */
  weakerTotal?: number;
  /** More may match than `total` counts. */
  truncated?: boolean;
  /** The search model could not be asked. */
  wordsOnly?: boolean;
  reading?: Reading;
  next: { cursor?: string; offset?: number } | null;
}

export const assetKeys = {
  all: ['assets'],
  lists: ['assets', 'lists'],
  recent: ['assets', 'recent'],
  facets: ['assets', 'facets'],
  domains: ['assets', 'domains'],
  collections: ['assets', 'collections'],
  licenses: ['assets', 'licenses'],
  tags: (prefix: string) => ['assets', 'tags', prefix],
  detail: (id: string) => ['assets', 'detail', id],
  similar: (id: string) => ['assets', 'similar', id],
} as const;

/** Apart from the assets' keys, or every upload would refetch each page of the log. */
export const activityKeys = { all: ['activity'] } as const;

/** The addresses of an image that is not public last three hours at the least. */
export const RENEW_ADDRESSES_MS = 3_600_000;

type Pages = InfiniteData<AssetPage>;

export function findListedAsset(cache: QueryClient, id: string): Asset | undefined {
  return cache
    .getQueriesData<Pages>({ queryKey: assetKeys.lists })
    .flatMap(([, data]) => data?.pages.flatMap((page) => page.assets) ?? [])
    .find((asset) => asset.id === id);
}

/** A fetch that is under way is left to finish, or a stream of changes would starve it. */
export function refreshAssets(cache: QueryClient): void {
  void cache.invalidateQueries({ queryKey: assetKeys.all }, { cancelRefetch: false });
}

function without(ids: ReadonlySet<string>, data: Pages): Pages {
  const gone = data.pages.flatMap((page) => page.assets).filter(({ id }) => ids.has(id)).length;
  const pages = data.pages.map((page) => ({
    ...page,
    assets: page.assets.filter(({ id }) => !ids.has(id)),
    total: page.total - gone,
  }));
  return { ...data, pages };
}

/** Takes deleted assets off every screen at once; the index may take seconds to agree. */
export async function forgetAssets(cache: QueryClient, ids: ReadonlySet<string>): Promise<void> {
  await cache.cancelQueries({ queryKey: assetKeys.lists });
  cache.setQueriesData<Pages>({ queryKey: assetKeys.lists }, (data) => data && without(ids, data));
  void cache.invalidateQueries({ queryKey: assetKeys.all, refetchType: 'none' });
  void cache.refetchQueries({ queryKey: assetKeys.lists, type: 'active' });
  void cache.refetchQueries({ queryKey: assetKeys.domains, type: 'active' });
  void cache.refetchQueries({ queryKey: assetKeys.facets, type: 'active' });
}

function withAsset(asset: Asset, data: Pages): Pages {
  // A search's hit also says why it matched, which the asset alone does not.
  const update = (old: Asset) => (old.id === asset.id ? { ...old, ...asset } : old);
  const pages = data.pages.map((page) => ({ ...page, assets: page.assets.map(update) }));
  return { ...data, pages };
}

/** Puts what a write answered on every screen at once; the index may take seconds to agree. */
export async function storeAsset(cache: QueryClient, asset: Asset): Promise<void> {
  const queryKey = assetKeys.detail(asset.id);
  // A poll that left before the write would bring the old values back.
  await cache.cancelQueries({ queryKey });
  if ((cache.getQueryData<Asset>(queryKey)?.revision ?? 0) > asset.revision) return;
  cache.setQueryData(queryKey, asset);
  cache.setQueriesData<Pages>(
    { queryKey: assetKeys.lists },
    (data) => data && withAsset(asset, data),
  );
}
