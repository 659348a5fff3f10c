import { useQuery } from '@tanstack/react-query';
import type { Health } from '#sdk/types';
import { useClient } from '../../assets/api/client';

export const HEALTH_KEY = ['health'];

const BUSY_POLL_MS = 2000;
const IDLE_POLL_MS = 20_000;

export function isBusy(health: Health | undefined): boolean {
  // Jobs that wait for a missing model stay queued, and nothing comes of them meanwhile.
  if (!health || health.models === 'unavailable') return false;
  return health.queued > 0 || health.models === 'loading' || health.download !== null;
}

export function useHealth(): Health | undefined {
  const client = useClient();
  return useQuery({
    queryKey: HEALTH_KEY,
    queryFn: ({ signal }) => client.health({ signal }),
    refetchInterval: ({ state }) => (isBusy(state.data) ? BUSY_POLL_MS : IDLE_POLL_MS),
  }).data;
}
