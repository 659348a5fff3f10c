import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import { seenBy } from '../duplicates/flag';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import type { AssetRecord } from './asset-record';
import { readAsset } from './asset-store';

/** The same answer for an id that never was, was deleted, or is someone else's. */
export function noSuchAsset(): PublicError {
  return new PublicError('NOT_FOUND', 'There is no image with this id in this workspace.');
}

export async function getAsset(
  { table }: Using<'table'>,
  caller: Caller,
  id: string,
): Promise<AssetRecord> {
  const asset = await readAsset(table, { workspace: caller.workspace, id });
  if (!asset || !reaches(caller, asset.typed.domain)) throw noSuchAsset();
  return seenBy(caller, asset);
}
