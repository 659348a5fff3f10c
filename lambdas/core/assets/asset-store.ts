import { validate as isUuid } from 'uuid';
import type { Row, Table, Write } from '../ports/table';
import { retryConflicts } from '../storage/retry-conflicts';
import { rowKeys, type AssetRef } from '../storage/row-keys';
import type { AssetRecord } from './asset-record';
import { assetWrites } from './asset-writes';

export async function readAssetRow(
  table: Table,
  ref: AssetRef,
): Promise<Row<AssetRecord> | undefined> {
  return isUuid(ref.id) ? table.get(rowKeys.asset(ref)) : undefined;
}

export async function readAsset(table: Table, ref: AssetRef): Promise<AssetRecord | undefined> {
  return (await readAssetRow(table, ref))?.data;
}

/** In the order given, without those that are gone. */
export async function readAssets(
  table: Table,
  workspace: string,
  ids: string[],
): Promise<AssetRecord[]> {
  const rows = await table.getMany<AssetRecord>(ids.map((id) => rowKeys.asset({ workspace, id })));
  return rows.flatMap((row) => row?.data ?? []);
}

/**
 * Applies a change to the asset's latest state, together with the writes `alongside`.
 * Gives undefined, and writes nothing, if the asset is gone or `change` gives undefined.
 */
export function updateAsset(
  table: Table,
  ref: AssetRef,
  change: (current: AssetRecord) => Partial<AssetRecord> | undefined,
  alongside: (next: AssetRecord) => Write[] = () => [],
): Promise<AssetRecord | undefined> {
  return retryConflicts(async () => {
    const row = await readAssetRow(table, ref);
    const changed = row && change(row.data);
    if (!row || !changed) return undefined;

    const next = { ...row.data, ...changed, updatedAt: new Date().toISOString() };
    await table.write([...assetWrites(ref, row, next), ...alongside(next)]);
    return next;
  });
}

/** Whether it was there, met the condition, and is now gone. The change feed sees to its blobs. */
export function removeAsset(
  table: Table,
  ref: AssetRef,
  condition: (current: AssetRecord) => boolean,
): Promise<boolean> {
  return retryConflicts(async () => {
    const row = await readAssetRow(table, ref);
    if (!row || !condition(row.data)) return false;
    await table.write(assetWrites(ref, row, undefined));
    return true;
  });
}
