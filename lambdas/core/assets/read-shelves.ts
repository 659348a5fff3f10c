import type { IndexPage, Listing } from '../ports/search-index';
import type { Table } from '../ports/table';
import { readRows } from '../storage/read-rows';
import { partitions, rowKeys } from '../storage/row-keys';
import type { ShelfCounts } from './shelves';

export async function countShelves(
  table: Table,
  workspace: string,
  shelves: string[],
): Promise<ShelfCounts> {
  const rows = await table.getMany<ShelfCounts>(
    shelves.map((shelf) => rowKeys.counts(workspace, shelf)),
  );
  const sum = (name: keyof ShelfCounts): number =>
    rows.reduce((total, row) => total + (row?.data[name] ?? 0), 0);
  return { images: sum('images'), bytes: sum('bytes'), turnover: sum('turnover') };
}

/** Several shelves as one list, in date order. */
export async function listShelves(
  table: Table,
  workspace: string,
  shelves: string[],
  { limit, offset, descending, after }: Omit<IndexPage, 'by'>,
): Promise<Listing> {
  const startOf = (shelf: string) =>
    readRows(table, {
      pk: partitions.listing(workspace, shelf),
      descending,
      after,
      limit: offset + limit,
    });
  const [counts, ...listings] = await Promise.all([
    countShelves(table, workspace, shelves),
    ...shelves.map(startOf),
  ]);

  const ids = listings.flatMap((rows) => rows.map((row) => row.sk)).sort();
  if (descending) ids.reverse();
  const entries = ids.slice(offset, offset + limit).map((id) => ({ id, position: id }));
  return { entries, total: counts.images };
}
