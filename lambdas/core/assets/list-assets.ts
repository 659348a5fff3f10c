import type { Filters } from '#contract/filters';
import type { Caller } from '../access/caller';
import type { Using } from '../ports';
import type { IndexFilter, IndexPage } from '../ports/search-index';
import type { Table } from '../ports/table';
import { indexFilter } from '../search/index-filter';
import { readHits } from '../search/read-hits';
import { readRows } from '../storage/read-rows';
import { partitions, rowKeys } from '../storage/row-keys';
import type { AssetRecord } from './asset-record';
import { domainShelf, EVERYTHING, type ShelfCounts } from './shelves';

interface ListRequest extends Filters {
  limit: number;
  offset: number;
  cursor?: string;
}

interface AssetList {
  assets: AssetRecord[];
  total: number;
  nextCursor: string | null;
}

/** The shelves that hold exactly what passes the filter, if there are such. */
function shelvesFor({
  keywords: { domain, ...others },
  ranges,
}: IndexFilter): string[] | undefined {
  if (Object.keys({ ...others, ...ranges }).length > 0) return undefined;
  return domain?.map(domainShelf) ?? [EVERYTHING];
}

async function listShelves(
  table: Table,
  workspace: string,
  shelves: string[],
  { limit, offset, before }: IndexPage,
): Promise<{ ids: string[]; total: number }> {
  const newestOn = (shelf: string) =>
    readRows(table, {
      pk: partitions.listing(workspace, shelf),
      descending: true,
      after: before,
      limit: offset + limit,
    });
  const [counts, ...listings] = await Promise.all([
    table.getMany<ShelfCounts>(shelves.map((shelf) => rowKeys.counts(workspace, shelf))),
    ...shelves.map(newestOn),
  ]);
  const ids = listings.flatMap((rows) => rows.map((row) => row.sk));
  return {
    ids: ids
      .sort()
      .reverse()
      .slice(offset, offset + limit),
    total: counts.reduce((sum, row) => sum + (row?.data.images ?? 0), 0),
  };
}

/** Everyday lists come from the table, because on AWS the index sleeps, lags and bills. */
export async function listAssets(
  { table, index }: Using<'table' | 'index'>,
  caller: Caller,
  { limit, offset, cursor, ...filters }: ListRequest,
): Promise<AssetList> {
  const filter = indexFilter(caller, filters);
  const shelves = shelvesFor(filter);
  const pageAndOneMore = { limit: limit + 1, offset, before: cursor };
  const found = shelves
    ? await listShelves(table, caller.workspace, shelves, pageAndOneMore)
    : await index.list(filter, pageAndOneMore);

  const ids = found.ids.slice(0, limit);
  const assets = await readHits(table, caller, ids);
  return {
    assets,
    total: Math.max(found.total - (ids.length - assets.length), assets.length),
    nextCursor: found.ids.length > limit ? (ids.at(-1) ?? null) : null,
  };
}
