import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { FacetCounts } from '#sdk/types';
import { assetKeys } from '../../assets/api/cache';
import { useClient } from '../../assets/api/client';
import type { AssetQuery } from '../../assets/api/fetch-asset-page';

/** On AWS this wakes the index, which bills, so only an open filter panel may use it. */
export function useFacets({ sort, ...params }: AssetQuery): FacetCounts['facets'] | undefined {
  const client = useClient();
  return useQuery({
    queryKey: [...assetKeys.facets, params],
    queryFn: ({ signal }) => client.images.facets(params, { signal }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  }).data?.facets;
}
