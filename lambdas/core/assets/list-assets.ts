import type { Sort } from '#contract/filter-values';
import type { Filters } from '#contract/filters';
import type { Viewer } from '../access/actor';
import type { Using } from '../ports';
import { indexFilter } from '../search/index-filter';
import { readHits } from '../search/read-hits';
import type { AssetRecord } from './asset-record';
import { listEntries } from './list-entries';
import { cursorAt, ORDER_OF_SORT, positionOf } from './list-order';

interface ListRequest extends Filters {
  limit: number;
  offset: number;
  sort: Sort;
  cursor?: string;
}

export interface AssetList {
  assets: AssetRecord[];
  total: number;
  nextCursor: string | null;
}

export async function listAssets(
  ports: Using<'table' | 'index'>,
  viewer: Viewer,
  { limit, offset, sort, cursor, ...filters }: ListRequest,
): Promise<AssetList> {
  const after = cursor === undefined ? undefined : positionOf(sort, cursor);
  const pageAndOneMore = { ...ORDER_OF_SORT[sort], limit: limit + 1, offset, after };
  const { entries, total } = await listEntries(ports, indexFilter(viewer, filters), pageAndOneMore);

  const ids = entries.slice(0, limit).map(({ id }) => id);
  const assets = await readHits(ports.table, viewer, ids);
  const last = entries.length > limit ? entries[limit - 1] : undefined;
  return {
    assets,
    total: Math.max(total - (ids.length - assets.length), assets.length),
    nextCursor: last ? cursorAt(sort, last.position) : null,
  };
}
