import type { Caller } from '../access/caller';
import { domainsInReach, reaches } from '../access/domain-reach';
import { isVerified, type VerifiedAsset } from '../assets/asset-record';
import { readAssets } from '../assets/asset-store';
import { getAsset } from '../assets/get-asset';
import type { Using } from '../ports';
import type { Table } from '../ports/table';
import { invalidRequest } from '../public-error';
import { seenBy } from './flag';
import { pairId, parsePairId } from './pair';
import { readPairShelves, type PairPage } from './pair-shelves';
import { readPairsOf } from './pair-store';

interface ListRequest {
  image_id?: string;
  limit: number;
  cursor?: string;
}

interface ListedPair {
  id: string;
  better: VerifiedAsset;
  other: VerifiedAsset;
}

function betterFirst(a: VerifiedAsset, b: VerifiedAsset): number {
  const pixels = ({ picture }: VerifiedAsset): number => picture.width * picture.height;
  return pixels(b) - pixels(a) || b.file.size - a.file.size || (a.id < b.id ? -1 : 1);
}

async function pairsOfImage(
  table: Table,
  caller: Caller,
  id: string,
  { limit, after }: { limit: number; after?: string },
): Promise<PairPage> {
  const pairs = await readPairsOf(table, await getAsset({ table }, caller, id));
  const ids = pairs
    .filter(
      ({ status, domains }) => status === 'waiting' && domains.every((d) => reaches(caller, d)),
    )
    .map(pairId);
  const ahead = after === undefined ? ids : ids.filter((pair) => pair < after);
  return { ids: ahead.slice(0, limit), total: ids.length };
}

/** Leaves out a pair whose deleted image the clean-up has not come to yet. */
async function withAssets(table: Table, caller: Caller, ids: string[]): Promise<ListedPair[]> {
  const assetIds = new Set(ids.flatMap((id) => parsePairId(id) ?? []));
  const assets = (await readAssets(table, caller.workspace, [...assetIds]))
    .filter((asset) => reaches(caller, asset.typed.domain))
    .map((asset) => seenBy(caller, asset))
    .filter(isVerified);
  return ids.flatMap((id) => {
    const [better, other] = assets.filter((asset) => id.includes(asset.id)).sort(betterFirst);
    return better && other ? [{ id, better, other }] : [];
  });
}

export async function listPairs(
  { table }: Using<'table'>,
  caller: Caller,
  { image_id, limit, cursor }: ListRequest,
): Promise<{ pairs: ListedPair[]; total: number; nextCursor: string | null }> {
  if (cursor !== undefined && !parsePairId(cursor)) {
    throw invalidRequest([
      { field: 'cursor', message: 'must be the next_cursor of an earlier page' },
    ]);
  }
  const pageAndOneMore = { limit: limit + 1, after: cursor };
  const { ids, total } =
    image_id === undefined
      ? await readPairShelves(table, caller.workspace, domainsInReach(caller), pageAndOneMore)
      : await pairsOfImage(table, caller, image_id, pageAndOneMore);

  const page = ids.slice(0, limit);
  const pairs = await withAssets(table, caller, page);
  return {
    pairs,
    total: Math.max(total - (page.length - pairs.length), pairs.length),
    nextCursor: ids.length > limit ? (page.at(-1) ?? null) : null,
  };
}
