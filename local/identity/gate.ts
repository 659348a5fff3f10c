import pLimit from 'p-limit';
import { GATEWAY_ERRORS } from '#contract/gateway';
import { PublicError } from '#core/public-error';
import { explainRefusal } from './request-counts';
import { MEMBERSHIP_CHANGES } from './team-rules';

export const AUTH_PATH = '/auth';

/** What the web app calls. Better Auth has dozens more, and a new release may add others. */
const OPEN_PATHS = new Set([
  '/sign-up/email',
  '/sign-in/email',
  '/sign-out',
  '/get-session',
  '/token',
  '/update-user',
  '/change-password',
  '/organization/list',
  '/organization/check-slug',
  '/organization/create',
  '/organization/set-active',
  '/organization/invite-member',
  '/organization/cancel-invitation',
  '/organization/accept-invitation',
  ...MEMBERSHIP_CHANGES,
  '/team/members',
  '/team/invitations',
  '/team/invitation',
]);

type Handler = (request: Request) => Promise<Response>;

export function gate(handle: Handler): Handler {
  // Better Auth counts the admins and then writes, so two at once could each leave the other last.
  const inTurn = pLimit(1);
  return async (request) => {
    const path = new URL(request.url).pathname.slice(AUTH_PATH.length);
    if (!OPEN_PATHS.has(path)) throw new PublicError('NOT_FOUND', GATEWAY_ERRORS.NOT_FOUND);
    const response = await (path.startsWith('/organization/')
      ? inTurn(handle, request)
      : handle(request));
    return response.status === 429 ? explainRefusal(path, response) : response;
  };
}
