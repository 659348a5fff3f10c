import { isVerified, type AssetRecord } from '../assets/asset-record';

/**
 * Whether a change brings a picture that has not been compared with the others, or takes the last
 * pair from one. Among many copies each is paired with only a few, so it may have more.
 * Pairs are counted by domain, so a move to another has them found anew.
 */
export function callsForComparison(before?: AssetRecord, after?: AssetRecord): boolean {
  if (!isVerified(after)) return false;
  if (!isVerified(before) || before.version !== after.version) return true;
  if (!before.nearDuplicates) return false;
  return !after.nearDuplicates || before.typed.domain !== after.typed.domain;
}
