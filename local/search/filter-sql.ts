import {
  KEYWORD_FIELDS,
  LIST_FIELDS,
  NUMBER_FIELDS,
  type IndexFilter,
} from '#core/ports/search-index';
import type { SqlValue } from '../sqlite/database';

export interface Condition {
  sql: string;
  values: SqlValue[];
}

/** Column names come from the port's own lists, and every value is bound. */
export function filterSql({ workspace, ids, keywords, ranges }: IndexFilter): Condition {
  const conditions: Condition[] = [{ sql: 'workspace = ?', values: [workspace] }];
  if (ids)
    conditions.push({
      sql: 'id IN (SELECT value FROM json_each(?))',
      values: [JSON.stringify(ids)],
    });
  for (const field of KEYWORD_FIELDS) {
    const values = keywords[field];
    if (values) conditions.push({ sql: `${field} IN (${values.map(() => '?').join()})`, values });
  }
  for (const field of LIST_FIELDS) {
    const values = keywords[field];
    const among = `value IN (${values?.map(() => '?').join() ?? ''})`;
    if (values)
      conditions.push({ sql: `EXISTS (SELECT 1 FROM json_each(${field}) WHERE ${among})`, values });
  }
  for (const field of NUMBER_FIELDS) {
    const { min, max } = ranges[field] ?? {};
    if (min !== undefined) conditions.push({ sql: `${field} >= ?`, values: [min] });
    if (max !== undefined) conditions.push({ sql: `${field} <= ?`, values: [max] });
  }
  return {
    sql: conditions.map(({ sql }) => sql).join(' AND '),
    values: conditions.flatMap(({ values }) => values),
  };
}
