import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ApiKey } from '#contract/api-key';
import { useClient } from '../../assets/api/client';
import type { Team } from '../../identity/team';
import { RECHECK_MS } from '../../identity/use-recheck';
import { API_KEYS_KEY } from '../../keys/api/list-keys';

/** The active keys whose makers are not among these members. */
export function useLeftKeys(team: Team, memberIds: string[]): UseQueryResult<ApiKey[]> {
  const client = useClient();
  return useQuery({
    queryKey: [...API_KEYS_KEY, 'left', memberIds],
    async queryFn() {
      const { api_keys: keys } = await client.keys.list();
      const suspects = keys.filter(
        ({ status, created_by: maker }) =>
          status === 'active' && maker && !memberIds.includes(maker),
      );
      if (suspects.length === 0) return [];
      // Asked after the keys, so that a newcomer's key is never taken for a leaver's.
      const members = await team.members();
      return suspects.filter((key) => !members.some(({ userId }) => userId === key.created_by));
    },
    staleTime: 0,
    // A leaver's token lasts a minute longer, and can still make a key.
    refetchInterval: RECHECK_MS,
  });
}

export function useRevokeLeftKeys(): UseMutationResult<void, Error, ApiKey[]> {
  const client = useClient();
  const queryClient = useQueryClient();
  return useMutation({
    async mutationFn(keys) {
      for (const { id } of keys) {
        await client.keys.revoke(id, { reason: 'Its creator left the organization' });
      }
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey: API_KEYS_KEY }),
  });
}
