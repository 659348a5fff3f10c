import type { QueryClient } from '@tanstack/react-query';
import { activityKeys, assetKeys } from './cache';

/** The index follows the table: within a moment on one machine, and in seconds on AWS. */
const CAUGHT_UP_AFTER_MS = [2000, 10_000];

const timers = new WeakMap<QueryClient, ReturnType<typeof setTimeout>[]>();

/** Refetches once the index has had time to follow. A run of writes shares one wait. */
export function refreshLibraryLater(cache: QueryClient): void {
  const refresh = () => void cache.invalidateQueries({ queryKey: assetKeys.all });
  timers.get(cache)?.forEach(clearTimeout);
  timers.set(
    cache,
    CAUGHT_UP_AFTER_MS.map((delay) => setTimeout(refresh, delay)),
  );
}

/** For after work that changed many images. */
export function refreshLibrary(cache: QueryClient): void {
  void cache.invalidateQueries({ queryKey: assetKeys.all });
  void cache.invalidateQueries({ queryKey: activityKeys.all });
  refreshLibraryLater(cache);
}
