import type { KeyPermissions } from '#contract/permissions';

export const KEY_PREFIX = 'sr_';

/** Stored under the key's hash. The key itself is never stored. */
export interface KeyRecord {
  id: string;
  workspace: string;
  name: string;
  environment: 'test' | 'live';
  /** Enough of the key to recognise it by. */
  prefix: string;
  permissions: KeyPermissions;
  hourlyLimit: number | null;
  createdAt: string;
  /** A member's id. A key made by the operator has none. */
  createdBy?: string;
  expiresAt?: string;
  revokedAt?: string;
}

export const EVERY_PERMISSION: KeyPermissions = {
  images: { read: true, write: true, delete: true },
  search: { allowed: true },
  keys: { manage: true },
  includeNoDomain: true,
};
