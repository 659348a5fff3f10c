import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useHealth } from '../../health/api/get-health';
import { useProgress } from '../../health/api/get-progress';
import { assetKeys } from './cache';

/** The index follows the table: within a moment on one machine, and in seconds on AWS. */
const REFRESH_AFTER_MS = [0, 2000, 15_000];

/** What was fetched while the models were at work, or away, is out of date afterwards. */
export function useRefreshWhenSettled(): void {
  const cache = useQueryClient();
  const { busy, stamp } = useProgress();
  const models = useHealth({ needed: busy })?.models;
  const state = stamp && models && `${stamp} ${models}`;
  const previous = useRef(state);

  useEffect(() => {
    const changed = previous.current && previous.current !== state;
    previous.current = state;
    if (!changed || busy) return;
    const refresh = () => void cache.invalidateQueries({ queryKey: assetKeys.all });
    const timers = REFRESH_AFTER_MS.map((delay) => setTimeout(refresh, delay));
    return () => timers.forEach(clearTimeout);
  }, [state, busy, cache]);
}
