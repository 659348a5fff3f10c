import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSession } from '../../identity/identity';
import type { Invitation, Member, Team } from '../../identity/team';
import { RECHECK_MS } from '../../identity/use-recheck';

export const TEAM_KEY = ['team'];

export interface Roster {
  members: Member[];
  invitations: Invitation[];
}

/** People join and leave from other browsers, so this is never taken for fresh. */
export function useRoster(team: Team): UseQueryResult<Roster> {
  const { role } = useSession();
  return useQuery({
    // What a person may see of invitations depends on their role.
    queryKey: [...TEAM_KEY, role],
    async queryFn() {
      const [members, invitations] = await Promise.all([team.members(), team.invitations()]);
      return { members, invitations };
    },
    staleTime: 0,
    refetchInterval: RECHECK_MS,
  });
}
