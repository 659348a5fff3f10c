import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import type { AssetRecord } from '../assets/asset-record';
import { readAssets } from '../assets/asset-store';
import { seenBy } from '../duplicates/flag';
import type { Table } from '../ports/table';

/** The index lags, so the table has the last word on what exists and who may see it. */
export async function readHits(
  table: Table,
  caller: Caller,
  ids: string[],
): Promise<AssetRecord[]> {
  const assets = await readAssets(table, caller.workspace, ids);
  return assets
    .filter((asset) => reaches(caller, asset.typed.domain))
    .map((asset) => seenBy(caller, asset));
}
