import { useQuery } from '@tanstack/react-query';
import type { AppConfig } from '#contract/app-config';

/** Only the one-machine host signs people in by itself. */
export function useIsOneMachine(): boolean {
  const { data } = useQuery({
    queryKey: ['config'],
    queryFn: async ({ signal }) =>
      (await fetch('/config.json', { signal })).json() as Promise<AppConfig>,
    staleTime: 'static',
  });
  return data?.identity.provider === 'local';
}
