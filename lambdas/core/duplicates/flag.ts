import type { Viewer } from '../access/actor';
import { reaches } from '../access/domain-reach';
import type { AssetRecord } from '../assets/asset-record';

/** `nearDuplicates` again, with the other images' domains kept apart. */
type Flagged = AssetRecord & { nearDuplicatesIn?: [domain: string, count: number][] };

function sum(counts: [string, number][]): number {
  return counts.reduce((total, [, count]) => total + count, 0);
}

/** The asset with one more, or one fewer, waiting pair whose other image is in this domain. */
export function reflagged(asset: Flagged, domain: string, change: 1 | -1): Flagged {
  const byDomain = new Map(asset.nearDuplicatesIn);
  byDomain.set(domain, (byDomain.get(domain) ?? 0) + change);
  const counts = [...byDomain].filter(([, count]) => count > 0);
  return { ...asset, nearDuplicates: sum(counts), nearDuplicatesIn: counts };
}

/** A key that is limited to domains must not learn of copies outside them. */
export function seenBy(viewer: Viewer, asset: Flagged): AssetRecord {
  const inReach = asset.nearDuplicatesIn?.filter(([domain]) => reaches(viewer, domain));
  return inReach ? { ...asset, nearDuplicates: sum(inReach) } : asset;
}
