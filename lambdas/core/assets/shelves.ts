import { NO_DOMAIN } from '#contract/filter-values';
import type { AssetRecord } from './asset-record';

/** A shelf is a list that the table keeps in date order, with a count, so that it needs no index. */
export const EVERYTHING = 'all';

const DOMAIN_PREFIX = 'domain#';

export interface ShelfCounts {
  images: number;
  bytes: number;
}

export function domainShelf(domain: string): string {
  return DOMAIN_PREFIX + domain;
}

export function domainOfShelf(shelf: string): string | undefined {
  return shelf.startsWith(DOMAIN_PREFIX) ? shelf.slice(DOMAIN_PREFIX.length) : undefined;
}

export function shelvesOf(asset: AssetRecord): string[] {
  return [EVERYTHING, domainShelf(asset.typed.domain ?? NO_DOMAIN)];
}

/** The shelves that hold these domains' assets, or all assets, each of them once. */
export function shelvesCovering(domains: string[] | undefined): string[] {
  return domains?.map(domainShelf) ?? [EVERYTHING];
}
