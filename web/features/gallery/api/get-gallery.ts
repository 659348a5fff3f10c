import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Gallery } from '#sdk/types';
import { useVisit } from '../visit';

export const GALLERY_KEY = ['gallery'];

/** Image URLs work for three hours at least. */
const RENEW_AFTER_MS = 60 * 60_000;
const CHECK_MS = 30_000;

/** Every page so far, as one. */
type LoadedGallery = Gallery & { fetchedAt: number };
export type GalleryQuery = UseInfiniteQueryResult<LoadedGallery>;

function joined({ pages }: { pages: LoadedGallery[] }): LoadedGallery {
  return pages.reduce((all, page) => ({ ...all, images: [...all.images, ...page.images] }));
}

export function useGallery(): GalleryQuery {
  const { galleries, token, pass } = useVisit();
  const query = useInfiniteQuery({
    queryKey: GALLERY_KEY,
    async queryFn({ pageParam: cursor, signal }) {
      const page = await galleries.get(token, { pass: pass.get(), cursor }, { signal });
      return { ...page, fetchedAt: Date.now() };
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select: joined,
  });

  // By the clock and the oldest page: a long timer stops while a laptop sleeps, and the query's
  // own age starts again with each page.
  const { data, refetch } = query;
  const fetchedAt = data?.fetchedAt ?? Infinity;
  useEffect(() => {
    const timer = setInterval(() => {
      if (Date.now() - fetchedAt > RENEW_AFTER_MS) void refetch({ cancelRefetch: false });
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [fetchedAt, refetch]);

  return query;
}
