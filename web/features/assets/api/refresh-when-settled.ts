import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { isBusy, useHealth } from '../../health/api/get-health';
import { assetKeys } from './cache';

/** What was fetched while the server was at work, or lacked its models, is out of date afterwards. */
export function useRefreshWhenSettled(): void {
  const cache = useQueryClient();
  const health = useHealth();
  const state = isBusy(health) ? 'busy' : health?.models;
  const previous = useRef(state);

  useEffect(() => {
    const settled = previous.current && previous.current !== state && state !== 'busy';
    if (settled) void cache.invalidateQueries({ queryKey: assetKeys.all });
    previous.current = state;
  }, [state, cache]);
}
