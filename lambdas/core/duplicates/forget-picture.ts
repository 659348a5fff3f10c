import type { Table } from '../ports/table';
import type { AssetRef } from '../storage/row-keys';
import { removeFingerprint } from './fingerprint-store';
import { changePair, readPairsOf } from './pair-store';

/** Removes all that was learnt from an asset's picture, and the flags that it raised on others. */
export async function forgetPicture(table: Table, ref: AssetRef): Promise<void> {
  for (const pair of await readPairsOf(table, ref)) await changePair(table, pair, () => undefined);
  await removeFingerprint(table, ref);
}
