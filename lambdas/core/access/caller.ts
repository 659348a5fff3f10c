import type { KeyPermissions, Permission } from '#contract/permissions';
import { PublicError } from '../public-error';

interface InWorkspace {
  /** The identity provider's id of an organisation, or of a person for a personal account. */
  workspace: string;
}

export interface Member extends InWorkspace {
  kind: 'member';
  id: string;
  role: 'admin' | 'member';
  /** The workspace's slug, or `personal` or `org` where it has none. */
  slug: string;
}

export interface KeyHolder extends InWorkspace {
  kind: 'key';
  id: string;
  permissions: KeyPermissions;
  hourlyLimit: number | null;
}

export type Caller = Member | KeyHolder;

const GRANTS: Record<Permission, (held: KeyPermissions) => boolean> = {
  'images.read': (held) => held.images.read,
  'images.write': (held) => held.images.write,
  'images.delete': (held) => held.images.delete,
  search: (held) => held.search.allowed,
};

export function requirePermission(caller: Caller, permission: Permission): void {
  if (caller.kind === 'key' && !GRANTS[permission](caller.permissions)) {
    throw new PublicError('FORBIDDEN', `This API key lacks the ${permission} permission.`);
  }
}

/** How far down a ranking the caller may see. */
export function resultCap(caller: Caller): number {
  return (caller.kind === 'key' ? caller.permissions.search.maxResults : undefined) ?? Infinity;
}
