import { StillroomError } from '#sdk/error';
import { recall, remember } from '../../../../ui/preference';
import { createStore } from '../../../../ui/store';
import type { Session } from '../../identity';
import * as auth from './auth-api';
import { localTeam } from './local-team';
import { slugFor, withRandomSuffix } from './slug';

export const localSession = createStore<Session | null>(null);

let token: auth.Token | null = null;
let renewal: Promise<void> | undefined;

const workspaceOf = (held: auth.Token | null) =>
  held && `${held.userId}/${held.organization?.id ?? ''}`;
const lastWorkspaceKey = (userId: string) => `workspace.${userId}`;

/** The cookie is shared, so a renewal may find that another tab has switched or signed out. */
async function replaceToken(): Promise<void> {
  const held = token;
  const fresh = await auth.fetchToken();
  if (token !== held) return;
  const unchanged =
    workspaceOf(fresh) === workspaceOf(held) &&
    fresh?.organization?.role === held?.organization?.role;
  if (unchanged) token = fresh;
  else await loadSession();
}

export function renewToken(): Promise<void> {
  return (renewal ??= replaceToken().finally(() => (renewal = undefined)));
}

async function tokenFor(workspace: string | null): Promise<string | null> {
  if (token && Date.now() >= token.renewAt) {
    await renewToken().catch((cause: unknown) => {
      throw new StillroomError('The server cannot be reached', { code: 'NETWORK_ERROR', cause });
    });
  }
  return token && workspaceOf(token) === workspace ? token.jwt : null;
}

async function switchWorkspace(organizationId: string | null): Promise<void> {
  // A refusal means that the person has been removed, which their list should then show.
  await auth.setActiveOrganization(organizationId).finally(loadSession);
}

async function createOrganization(name: string): Promise<void> {
  const slug = slugFor(name);
  const { id } = await auth.createOrganization(
    name,
    (await auth.isSlugFree(slug)) ? slug : withRandomSuffix(slug),
  );
  await switchWorkspace(id);
}

function forgetSession(): void {
  token = null;
  localSession.set(null);
}

async function signOut(): Promise<void> {
  await auth.signOut();
  forgetSession();
}

export async function loadSession(): Promise<void> {
  const user = await auth.fetchUser();
  const [fresh, organizations] = user
    ? await Promise.all([auth.fetchToken(), auth.fetchOrganizations()])
    : [];
  if (!user || !fresh || !organizations) {
    forgetSession();
    return;
  }

  token = fresh;
  remember(lastWorkspaceKey(user.id), fresh.organization?.id ?? '');
  localSession.set({
    user,
    organization: organizations.find(({ id }) => id === fresh.organization?.id) ?? null,
    role: fresh.organization?.role ?? null,
    team: fresh.organization && localTeam(fresh.organization.id, loadSession),
    organizations,
    getToken: () => tokenFor(workspaceOf(fresh)),
    switchWorkspace,
    createOrganization,
    signOut,
  });
}

/** A new session starts in the personal account, where a team member would find nothing. */
export async function signIn(email: string, password: string): Promise<void> {
  const { user } = await auth.signIn({ email, password });
  const last = recall(lastWorkspaceKey(user.id));
  if (last && (await auth.fetchOrganizations()).some(({ id }) => id === last)) {
    await auth.setActiveOrganization(last);
  }
  await loadSession();
}

export async function signUp(name: string, email: string, password: string): Promise<void> {
  await auth.signUp({ name, email, password });
  await loadSession();
}
