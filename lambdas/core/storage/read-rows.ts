import type { Query, Row, Table } from '../ports/table';

/** Follows the pages until there are `limit` rows or no more. */
export async function readRows<Data>(table: Table, query: Query): Promise<Row<Data>[]> {
  const rows: Row<Data>[] = [];
  let after = query.after;
  do {
    const limit = query.limit === undefined ? undefined : query.limit - rows.length;
    const page = await table.query<Data>({ ...query, after, limit });
    rows.push(...page.rows);
    after = page.next;
  } while (after !== undefined && rows.length < (query.limit ?? Infinity));
  return rows;
}
