import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { SavedSearch, SavedSearchParams } from '#sdk/types';
import { useClient } from '../../../api/client';
import { useIntent } from '../../../api/use-intent';

const queryKey = ['saved-searches'];

export function useSavedSearches(): UseQueryResult<SavedSearch[]> {
  const { savedSearches } = useClient();
  return useQuery({
    queryKey,
    queryFn: async ({ signal }) => (await savedSearches.list({ signal })).saved_searches,
    // Colleagues share them too.
    staleTime: 0,
  });
}

/** Without an id, it creates one. */
export function useSaveSearch(
  id?: string,
): UseMutationResult<SavedSearch, Error, SavedSearchParams> {
  const { savedSearches } = useClient();
  const cache = useQueryClient();
  const send = useIntent();
  return useMutation({
    mutationFn: (terms) =>
      id
        ? savedSearches.update(id, terms)
        : send((options) => savedSearches.create(terms, options)),
    onSuccess: () => void cache.invalidateQueries({ queryKey }),
  });
}

export function useDeleteSearch(id: string): UseMutationResult<unknown, Error, void> {
  const { savedSearches } = useClient();
  const cache = useQueryClient();
  return useMutation({
    mutationFn: () => savedSearches.delete(id),
    onSuccess: () => cache.invalidateQueries({ queryKey }),
  });
}
