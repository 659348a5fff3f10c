import { NO_DOMAIN } from '#contract/filter-values';
import type { Caller } from './caller';

/**
 * The domains that a request covers, `NO_DOMAIN` among them: those that the caller may see,
 * narrowed to the one it asked for. Undefined means all.
 */
export function domainsInReach(caller: Caller, asked?: string): string[] | undefined {
  if (caller.kind !== 'key' || !caller.permissions.domains) {
    return asked === undefined ? undefined : [asked];
  }
  const { domains, includeNoDomain } = caller.permissions;
  const allowed = new Set(includeNoDomain ? [...domains, NO_DOMAIN] : domains);
  return [...allowed].filter((domain) => asked === undefined || domain === asked);
}

export function reaches(caller: Caller, domain: string | undefined): boolean {
  return domainsInReach(caller)?.includes(domain ?? NO_DOMAIN) ?? true;
}
