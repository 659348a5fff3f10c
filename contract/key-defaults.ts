import type { KeyPermissions } from './permissions';

/** What a new key may do unless it is told otherwise. */
export const DEFAULT_PERMISSIONS = {
  images: { read: true, write: true, delete: false },
  search: { allowed: true, maxResults: 100 },
  keys: { manage: false },
  includeNoDomain: true,
} as const satisfies KeyPermissions;

export const KEY_ENVIRONMENTS = ['test', 'live'] as const;

export type KeyEnvironment = (typeof KEY_ENVIRONMENTS)[number];
