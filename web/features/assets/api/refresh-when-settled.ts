import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { isBusy, useHealth } from '../../health/api/get-health';
import { assetKeys } from './cache';

/** What was fetched while the server was still at work is out of date once it has finished. */
export function useRefreshWhenSettled(): void {
  const cache = useQueryClient();
  const busy = isBusy(useHealth());
  const wasBusy = useRef(busy);

  useEffect(() => {
    if (wasBusy.current && !busy) void cache.invalidateQueries({ queryKey: assetKeys.all });
    wasBusy.current = busy;
  }, [busy, cache]);
}
