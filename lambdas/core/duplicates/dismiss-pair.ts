import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import { parsePairId } from './pair';
import { changePair } from './pair-store';

function noSuchPair(): PublicError {
  return new PublicError('NOT_FOUND', 'There is no pair with this id in this workspace.');
}

/** The pair's rows stay for as long as both assets do, so no later comparison brings it back. */
export async function dismissPair(
  { table }: Using<'table'>,
  caller: Caller,
  id: string,
): Promise<void> {
  const ids = parsePairId(id);
  if (!ids) throw noSuchPair();
  await changePair(table, { workspace: caller.workspace, ids }, ({ pair, assets }) => {
    const inReach = assets.every((asset) => asset && reaches(caller, asset.typed.domain));
    if (!pair || !inReach) throw noSuchPair();
    return { ...pair, status: 'dismissed' };
  });
}
