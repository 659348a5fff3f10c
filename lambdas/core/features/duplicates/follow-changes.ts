// Apart from the comparison, so that the change feed and the clean-up need no image decoder.
import type { Table } from '#core/base/ports/table';
import type { AssetRef } from '#core/base/storage/row-keys';
import {
  isInLibrary,
  type AssetRecord,
  type VerifiedAsset,
} from '#core/library/assets/asset-record';
import { removeFingerprint } from './fingerprint-store';
import { changePair, readPairsOf } from './pair-store';

export function showsTheSame(before: VerifiedAsset, after: VerifiedAsset): boolean {
  return before.version === after.version && before.picture.redrawn === after.picture.redrawn;
}

/**
 * Whether a change brings a picture that has not been compared with the others, or takes the last
 * pair from one. Among many copies each is paired with only a few, so it may have more.
 * Pairs are counted by domain, so a move to another has them found anew.
 */
export function callsForComparison(before?: AssetRecord, after?: AssetRecord): boolean {
  if (!isInLibrary(after)) return false;
  if (!isInLibrary(before) || !showsTheSame(before, after)) return true;
  if (!before.nearDuplicates) return false;
  return !after.nearDuplicates || before.typed.domain !== after.typed.domain;
}

/**
 * Removes all that was learnt from an asset's picture, and the flags that it raised on others.
 * What people dismissed outlasts a stay in the trash, and a redrawing.
 */
export async function forgetPicture(
  table: Table,
  ref: AssetRef,
  keepsDismissed = false,
): Promise<void> {
  for (const found of await readPairsOf(table, ref)) {
    await changePair(table, found, ({ pair }) =>
      keepsDismissed && pair && pair.status !== 'waiting'
        ? { ...pair, status: 'dormant' }
        : undefined,
    );
  }
  await removeFingerprint(table, ref);
}
