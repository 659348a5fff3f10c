import type { Organization, Role, User } from '../../identity';

export class AuthError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Better Auth's own client weighs more than the few calls made here are worth. */
async function call<Result>(path: string, failure: string, body?: object): Promise<Result> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/auth${path}`, body && post).catch(() => {
    throw new AuthError('The server cannot be reached');
  });
  if (response.ok) return (await response.json()) as Result;

  const refusal = (await response.json().catch(() => null)) as { message?: string } | null;
  throw new AuthError(refusal?.message ?? failure, response.status);
}

export interface Token {
  jwt: string;
  userId: string;
  organization: { id: string; role: Role } | null;
  /** By this machine's clock, which need not agree with the server's. */
  renewAt: number;
}

interface Claims {
  sub: string;
  o?: { id: string; rol: Role };
}

/** Half of a token's life. */
const RENEW_AFTER_MS = 30_000;

/** Null when nobody is signed in. */
export async function fetchToken(): Promise<Token | null> {
  try {
    const { token } = await call<{ token: string }>('/token', 'Failed to renew the session');
    const payload = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const { sub, o } = JSON.parse(atob(payload)) as Claims;
    return {
      jwt: token,
      userId: sub,
      organization: o ? { id: o.id, role: o.rol } : null,
      renewAt: Date.now() + RENEW_AFTER_MS,
    };
  } catch (error) {
    if (error instanceof AuthError && error.status === 401) return null;
    throw error;
  }
}

export async function fetchUser(): Promise<User | null> {
  const session = await call<{ user: User } | null>('/get-session', 'Failed to load the session');
  return session?.user ?? null;
}

export function fetchOrganizations(): Promise<Organization[]> {
  return call('/organization/list', 'Failed to list organizations');
}

export function signIn(credentials: { email: string; password: string }): Promise<{ user: User }> {
  return call('/sign-in/email', 'Failed to sign in', credentials);
}

export function signUp(account: {
  name: string;
  email: string;
  password: string;
}): Promise<unknown> {
  return call('/sign-up/email', 'Failed to create the account', account);
}

export function signOut(): Promise<unknown> {
  return call('/sign-out', 'Failed to sign out', {});
}

export function setActiveOrganization(organizationId: string | null): Promise<unknown> {
  return call('/organization/set-active', 'Failed to switch organization', { organizationId });
}

export function createOrganization(name: string, slug: string): Promise<Organization> {
  return call('/organization/create', 'Failed to create organization', { name, slug });
}

export async function isSlugFree(slug: string): Promise<boolean> {
  try {
    await call('/organization/check-slug', 'Failed to create organization', { slug });
    return true;
  } catch (error) {
    if (error instanceof AuthError && error.status === 400) return false;
    throw error;
  }
}
