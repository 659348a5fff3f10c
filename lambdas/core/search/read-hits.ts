import type { Viewer } from '../access/actor';
import { reaches } from '../access/domain-reach';
import type { AssetRecord } from '../assets/asset-record';
import { readAssets } from '../assets/asset-store';
import { seenBy } from '../duplicates/flag';
import type { Table } from '../ports/table';

/** The index lags, so the table has the last word on what exists and who may see it. */
export async function readHits(
  table: Table,
  viewer: Viewer,
  ids: string[],
): Promise<AssetRecord[]> {
  const assets = await readAssets(table, viewer.workspace, ids);
  return assets
    .filter((asset) => reaches(viewer, asset.typed.domain))
    .map((asset) => seenBy(viewer, asset));
}
