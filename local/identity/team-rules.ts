import type { BetterAuthPlugin } from 'better-auth';
import { APIError, createAuthMiddleware } from 'better-auth/api';
import * as z from 'zod';
import type { SignUpMode } from '#contract/app-config';
import { promised } from '../sqlite/promised';
import { uninvited, usable } from './admission';
import type { Invitations } from './invitations';
import type { Memberships } from './memberships';

export const MEMBERSHIP_CHANGES = [
  '/organization/update-member-role',
  '/organization/remove-member',
  '/organization/leave',
];

const name = z.string().max(100).regex(/\S/, 'must not be blank');
/** Better Auth would also take `owner`, or a list, which no token can carry. */
const role = z.enum(['admin', 'member']);
/** It appears in API keys. */
const slug = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'must be letters, digits and hyphens');

/** Refuses a request unless its body has this shape and passes the check. */
function rule<Shape extends z.ZodRawShape>(
  path: string,
  shape: Shape,
  check?: (body: z.infer<z.ZodObject<Shape>>) => unknown,
) {
  function enforce(body: unknown): void {
    const parsed = z.object(shape).safeParse(body);
    if (!parsed.success) {
      const faults = parsed.error.issues.map(
        ({ path, message }) => `${path.join('.')}: ${message}`,
      );
      throw new APIError('BAD_REQUEST', { code: 'VALIDATION_ERROR', message: faults.join('; ') });
    }
    check?.(parsed.data);
  }
  return {
    matcher: (call: { path?: string }) => call.path === path,
    handler: createAuthMiddleware((call) => promised(() => enforce(call.body))),
  };
}

/** Where the product is stricter than Better Auth. */
export function teamRules(
  memberships: Memberships,
  invitations: Invitations,
  signUp: SignUpMode,
): BetterAuthPlugin {
  function admit({ email, invitationId }: { email: string; invitationId?: string }): void {
    const address = email.toLowerCase();
    if (signUp === 'open' || memberships.awaits(address)) return;
    if (!invitationId || usable(invitations.find(invitationId)).email !== address)
      throw uninvited();
  }

  return {
    id: 'team-rules',
    hooks: {
      before: [
        rule(
          '/sign-up/email',
          { name, email: z.string(), invitationId: z.string().optional() },
          admit,
        ),
        rule('/update-user', { name }),
        rule('/organization/create', { name, slug }),
        rule('/organization/invite-member', { role }),
        rule('/organization/update-member-role', { role }),
        rule('/organization/accept-invitation', { invitationId: z.string() }, ({ invitationId }) =>
          usable(invitations.find(invitationId)),
        ),
      ],
      after: [
        {
          matcher: ({ path = '' }) => MEMBERSHIP_CHANGES.includes(path),
          handler: createAuthMiddleware(() =>
            promised(() => invitations.revokeThoseOfFormerAdmins()),
          ),
        },
      ],
    },
  };
}
