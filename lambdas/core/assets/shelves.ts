import { NO_DOMAIN } from '#contract/filter-values';
import type { AssetRecord } from './asset-record';

/** A shelf is a list that the table keeps in date order, with a count, so that it needs no index. */
export const EVERYTHING = 'all';
export const DOMAIN_PREFIX = 'domain#';

export interface ShelfCounts {
  images: number;
  /** Of originals, earlier versions included. */
  bytes: number;
  /** Rises whenever an image comes, goes, or gets another file or domain. */
  turnover: number;
}

const domainShelf = (domain: string): string => DOMAIN_PREFIX + domain;
export const collectionShelf = (id: string): string => `collection#${id}`;

/** Every shelf has a twin, to which its images move while they are archived. */
export const archivedShelf = (shelf: string): string => `archived#${shelf}`;

export function withArchived(shelves: string[]): string[] {
  return [...shelves, ...shelves.map(archivedShelf)];
}

export function shelvesOf({ typed, collections = [], archived }: AssetRecord): string[] {
  const domain = domainShelf(typed.domain ?? NO_DOMAIN);
  const shelves = [EVERYTHING, domain, ...collections.map(collectionShelf)];
  return archived ? shelves.map(archivedShelf) : shelves;
}

/** The shelves that hold these domains' assets, or all assets, each of them once. */
export function shelvesCovering(domains: string[] | undefined): string[] {
  return domains?.map(domainShelf) ?? [EVERYTHING];
}
