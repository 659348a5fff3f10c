import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import type { Using } from '../ports';
import { removeAsset } from './asset-store';
import { noSuchAsset } from './get-asset';

export async function deleteAsset(
  { table }: Using<'table'>,
  caller: Caller,
  id: string,
): Promise<void> {
  const ref = { workspace: caller.workspace, id };
  const removed = await removeAsset(table, ref, (asset) => reaches(caller, asset.typed.domain));
  if (!removed) throw noSuchAsset();
}
