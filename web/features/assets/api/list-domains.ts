import { useQuery } from '@tanstack/react-query';
import type { DomainList } from '#sdk/types';
import { assetKeys } from './cache';
import { useClient } from './client';

export function useDomains(): DomainList | undefined {
  const client = useClient();
  return useQuery({
    queryKey: assetKeys.domains,
    queryFn: ({ signal }) => client.domains.list({ signal }),
  }).data;
}
