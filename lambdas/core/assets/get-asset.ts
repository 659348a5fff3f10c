import type { Viewer } from '../access/actor';
import { reaches } from '../access/domain-reach';
import { seenBy } from '../duplicates/flag';
import type { Using } from '../ports';
import type { Row, Table } from '../ports/table';
import { PublicError } from '../public-error';
import { isVerified, type AssetRecord, type VerifiedAsset } from './asset-record';
import { readAssetRow } from './asset-store';

/** The same answer for an id that never was, was deleted, or is someone else's. */
export function noSuchAsset(): PublicError {
  return new PublicError('NOT_FOUND', 'There is no image with this id in this workspace.');
}

export async function getAssetRow(
  table: Table,
  viewer: Viewer,
  id: string,
): Promise<Row<AssetRecord>> {
  const row = await readAssetRow(table, { workspace: viewer.workspace, id });
  if (!row || !reaches(viewer, row.data.typed.domain)) throw noSuchAsset();
  return row;
}

export async function getVerifiedRow(
  table: Table,
  viewer: Viewer,
  id: string,
): Promise<Row<VerifiedAsset>> {
  const row = await getAssetRow(table, viewer, id);
  if (isVerified(row.data)) return { ...row, data: row.data };
  throw new PublicError('CONFLICT', 'This upload has no verified image yet.');
}

export async function getAsset(
  { table }: Using<'table'>,
  viewer: Viewer,
  id: string,
): Promise<AssetRecord> {
  return seenBy(viewer, (await getAssetRow(table, viewer, id)).data);
}
