import { StillroomError } from '#sdk/error';
import { readClaims } from '../../claims';
import type { Clerk } from './resources';

/** Clerk gives a token for whichever workspace is active by then, so its claims are checked. */
export async function tokenFor(
  clerk: Clerk,
  userId: string,
  organizationId: string | undefined,
): Promise<string | null> {
  const jwt = await clerk.session?.getToken().catch((cause: unknown) => {
    throw new StillroomError('The sign-in service cannot be reached', {
      code: 'NETWORK_ERROR',
      cause,
    });
  });
  if (!jwt) return null;
  const { sub, o, org_id: v1OrganizationId } = readClaims(jwt);
  return sub === userId && (o?.id ?? v1OrganizationId) === organizationId ? jwt : null;
}
