import type { Sort } from '#contract/filter-values';
import type { Filters } from '#contract/filters';
import type { Caller } from '../access/caller';
import type { Using } from '../ports';
import type { IndexFilter, IndexPage } from '../ports/search-index';
import { indexFilter } from '../search/index-filter';
import { readHits } from '../search/read-hits';
import type { AssetRecord } from './asset-record';
import { cursorAt, ORDER_OF_SORT, positionOf } from './list-order';
import { listShelves } from './read-shelves';
import { shelvesCovering } from './shelves';

interface ListRequest extends Filters {
  limit: number;
  offset: number;
  sort: Sort;
  cursor?: string;
}

interface AssetList {
  assets: AssetRecord[];
  total: number;
  nextCursor: string | null;
}

/** The shelves that hold exactly what passes the filter, in this order, if there are such. */
function shelvesFor({ keywords, ranges }: IndexFilter, { by }: IndexPage): string[] | undefined {
  const { domain, ...others } = keywords;
  const plain = by === 'id' && Object.keys({ ...others, ...ranges }).length === 0;
  return plain ? shelvesCovering(domain) : undefined;
}

/** Everyday lists come from the table, because on AWS the index sleeps, lags and bills. */
export async function listAssets(
  { table, index }: Using<'table' | 'index'>,
  caller: Caller,
  { limit, offset, sort, cursor, ...filters }: ListRequest,
): Promise<AssetList> {
  const filter = indexFilter(caller, filters);
  const after = cursor === undefined ? undefined : positionOf(sort, cursor);
  const pageAndOneMore = { ...ORDER_OF_SORT[sort], limit: limit + 1, offset, after };
  const shelves = shelvesFor(filter, pageAndOneMore);
  const { entries, total } = shelves
    ? await listShelves(table, caller.workspace, shelves, pageAndOneMore)
    : await index.list(filter, pageAndOneMore);

  const ids = entries.slice(0, limit).map(({ id }) => id);
  const assets = await readHits(table, caller, ids);
  const last = entries.length > limit ? entries[limit - 1] : undefined;
  return {
    assets,
    total: Math.max(total - (ids.length - assets.length), assets.length),
    nextCursor: last ? cursorAt(sort, last.position) : null,
  };
}
