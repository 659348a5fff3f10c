import { isClerkAPIResponseError } from '@clerk/react/errors';
import { ALREADY_INVITED, INVALID_EMAIL, LAST_ADMIN } from '../../team';

type Messages = Partial<Record<string, string>>;

export const INVITATION_MESSAGES: Messages = {
  form_identifier_exists: ALREADY_INVITED,
  already_a_member_in_organization: ALREADY_INVITED,
  organization_invitation_not_unique: ALREADY_INVITED,
  form_param_format_invalid: INVALID_EMAIL,
};

export const MEMBERSHIP_MESSAGES: Messages = {
  organization_minimum_permissions_needed: LAST_ADMIN,
};

function messageOf(error: unknown, messages: Messages): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (!isClerkAPIResponseError(error)) return error.message;
  const [first] = error.errors;
  return first && (messages[first.code] ?? first.message);
}

/** Makes a call to Clerk reject with a message that is fit to show. */
export function explained<Result>(
  call: Promise<Result>,
  failure: string,
  messages: Messages = {},
): Promise<Result> {
  return call.catch((cause: unknown) => {
    throw new Error(messageOf(cause, messages) || failure, { cause });
  });
}
