import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type { Asset, ListParams } from '#sdk/types';
import { useClient } from '../../../api/client';

const PAGE_SIZE = 50;

export interface Unapproved {
  assets: Asset[];
  total: number;
}

/** Read once and apart from the library's lists, so that an image keeps its place when approved. */
export function useUnapproved(filters: ListParams): UseInfiniteQueryResult<Unapproved> {
  const client = useClient();
  return useInfiniteQuery({
    queryKey: ['alt-text', filters],
    queryFn: ({ pageParam: cursor, signal }) =>
      client.images.list(
        { ...filters, missing: 'alt_text_approval', limit: PAGE_SIZE, cursor },
        { signal },
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select({ pages }) {
      const listed = pages.flatMap((page) => page.images);
      // The index can be seconds behind an approval.
      const assets = listed.filter(({ sources }) => sources.alt_text === 'model');
      const atFirst = (pages[0]?.total ?? 0) - (listed.length - assets.length);
      const total = pages.at(-1)?.next_cursor ? Math.max(atFirst, assets.length) : assets.length;
      return { assets, total };
    },
    staleTime: Infinity,
    gcTime: 0,
    refetchInterval: false,
  });
}
