import { useClerk, useSession } from '@clerk/react';
import { useReducer } from 'react';
import type { Session } from '../../identity';
import { useRecheck } from '../../use-recheck';
import { clerkTeam, roleOf } from './clerk-team';
import { tokenFor } from './clerk-token';
import { explained } from './explained';
import { organizationOf, useOrganizations } from './use-organizations';

/** Undefined while Clerk loads, or passes from one session to another. */
export function useClerkSession(): Session | null | undefined {
  const clerk = useClerk();
  // Not useAuth, which throws if the active organisation is one that the person has just lost.
  const { isLoaded, session } = useSession();
  const user = session?.status === 'active' ? session.user : null;
  const organizations = useOrganizations(user);

  // Clerk reloads a resource in place, which React would not notice.
  const [, render] = useReducer((count: number) => count + 1, 0);
  const reload = async () => user?.reload().then(render);
  useRecheck(reload);

  if (!isLoaded) return undefined;
  if (!user) return null;

  const membership = user.organizationMemberships.find(
    ({ organization }) => organization.id === session?.lastActiveOrganizationId,
  );
  const switchWorkspace = (organization: string | null) =>
    explained(clerk.setActive({ organization }), 'Failed to switch organization');

  return {
    user: {
      id: user.id,
      name: user.fullName ?? '',
      email: user.primaryEmailAddress?.emailAddress ?? '',
    },
    organization: membership ? organizationOf(membership.organization) : null,
    role: membership ? roleOf(membership.role) : null,
    team: membership ? clerkTeam(clerk, user, membership, reload) : null,
    organizations,
    getToken: () => tokenFor(clerk, user.id, membership?.organization.id),
    switchWorkspace,
    async createOrganization(name) {
      const creation = clerk.createOrganization({ name });
      await switchWorkspace((await explained(creation, 'Failed to create organization')).id);
    },
    signOut: () => explained(clerk.signOut(), 'Failed to sign out'),
  };
}
