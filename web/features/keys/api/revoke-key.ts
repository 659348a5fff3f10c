import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type { RevokedKey } from '#sdk/types';
import { useClient } from '../../assets/api/client';
import { API_KEYS_KEY } from './list-keys';

export function useRevokeKey(): UseMutationResult<RevokedKey, Error, string> {
  const client = useClient();
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (id) => client.keys.revoke(id, { reason: 'Revoked by user' }),
    onSuccess: () => cache.invalidateQueries({ queryKey: API_KEYS_KEY }),
  });
}
