import {
  KEYWORD_FIELDS,
  LIST_FIELDS,
  NUMBER_FIELDS,
  TERM_FIELDS,
  type IndexDocument,
  type IndexFilter,
  type IndexPage,
  type KeywordField,
  type Listing,
  type ListField,
  type Neighbour,
  type TermQuery,
} from '#core/ports/search-index';
import type { Database } from '../sqlite/database';
import { filterSql } from './filter-sql';
import { VectorSet } from './vector-set';

const COLUMNS = [
  'workspace',
  'id',
  ...KEYWORD_FIELDS,
  ...LIST_FIELDS,
  ...NUMBER_FIELDS,
  'name_order',
  'size_order',
];

/** Vectors lie apart, so that a filter reads only small rows. All three tables share `number`. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS documents (
    number INTEGER PRIMARY KEY, ${COLUMNS.join()}, UNIQUE (workspace, id)
  );
  CREATE INDEX IF NOT EXISTS by_name ON documents (workspace, name_order);
  CREATE INDEX IF NOT EXISTS by_size ON documents (workspace, size_order);
  CREATE TABLE IF NOT EXISTS vectors (number INTEGER PRIMARY KEY, vector BLOB NOT NULL);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (
    ${TERM_FIELDS.join()}, content = '', contentless_delete = 1, tokenize = ascii
  )`;

const VECTORS_PER_READ = 5000;

/** The search index itself. Its calls block, so it lives in a thread of its own. */
export class IndexStore {
  readonly #loadedVectors = new Map<string, VectorSet>();

  constructor(private readonly database: Database) {
    database.exec(SCHEMA);
  }

  put(documents: IndexDocument[]): void {
    this.database.durableTransaction(() => {
      for (const document of documents) {
        this.#remove(document);
        this.#insert(document);
      }
    });
    for (const { workspace, id, vector } of documents) {
      const loaded = this.#loadedVectors.get(workspace);
      if (vector) loaded?.set(id, vector);
      else loaded?.delete(id);
    }
  }

  delete(documents: { workspace: string; id: string }[]): void {
    this.database.durableTransaction(() => documents.forEach((document) => this.#remove(document)));
    for (const { workspace, id } of documents) this.#loadedVectors.get(workspace)?.delete(id);
  }

  list(filter: IndexFilter, { limit, offset, by, descending, after }: IndexPage): Listing {
    const { sql, values } = filterSql(filter);
    const counted = this.database.get<{ total: number }>(
      `SELECT count(*) AS total FROM documents WHERE ${sql}`,
      ...values,
    );
    const entries = this.database.all<Listing['entries'][number]>(
      `SELECT id, ${by} AS position FROM documents
       WHERE ${sql} ${after ? `AND ${by} ${descending ? '<' : '>'} ?` : ''}
       ORDER BY ${by} ${descending ? 'DESC' : 'ASC'} LIMIT ? OFFSET ?`,
      ...values,
      ...(after ? [after] : []),
      limit,
      offset,
    );
    return { entries, total: counted?.total ?? 0 };
  }

  tally(filter: IndexFilter, field: KeywordField | ListField): Record<string, number> {
    const { sql, values } = filterSql(filter);
    const list = LIST_FIELDS.some((name) => name === field) ? field : `json_array(${field})`;
    const rows = this.database.all<{ value: string; count: number }>(
      `SELECT value, count(*) AS count
       FROM (SELECT ${list} AS list FROM documents WHERE ${sql}), json_each(list)
       WHERE value IS NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 100`,
      ...values,
    );
    return Object.fromEntries(rows.map(({ value, count }) => [value, count]));
  }

  nearest(filter: IndexFilter, vector: Float32Array, limit: number): Neighbour[] {
    const all = this.#vectorsOf(filter.workspace);
    if (!filter.ids && Object.keys({ ...filter.keywords, ...filter.ranges }).length === 0) {
      return all.nearest(vector, limit);
    }
    const { sql, values } = filterSql(filter);
    return all
      .subset(this.#ids(`SELECT id FROM documents WHERE ${sql}`, ...values))
      .nearest(vector, limit);
  }

  matching(filter: IndexFilter, queries: TermQuery[], limit: number): string[][] {
    const { sql, values } = filterSql(filter);
    return queries.map(({ field, terms, need }) => {
      const quoted = terms.map(
        (term) => `"${term.replaceAll('"', '""')}"${need === 'prefix' ? '*' : ''}`,
      );
      return this.#ids(
        `SELECT id FROM words CROSS JOIN documents ON number = words.rowid
         WHERE words MATCH ? AND ${sql} ORDER BY ${need === 'any' ? 'rank,' : ''} id DESC LIMIT ?`,
        `${field}: (${quoted.join(need === 'all' ? ' AND ' : ' OR ')})`,
        ...values,
        limit,
      );
    });
  }

  close(): void {
    this.database.close();
  }

  #ids(...query: Parameters<Database['all']>): string[] {
    return this.database.all<{ id: string }>(...query).map(({ id }) => id);
  }

  #insert({ workspace, id, keywords, lists, numbers, orders, terms, vector }: IndexDocument): void {
    const { number = 0 } =
      this.database.get<{ number: number }>(
        `INSERT INTO documents (${COLUMNS.join()}) VALUES (${COLUMNS.map(() => '?').join()})
         RETURNING number`,
        workspace,
        id,
        ...KEYWORD_FIELDS.map((field) => keywords[field] ?? null),
        ...LIST_FIELDS.map((field) => JSON.stringify(lists[field])),
        ...NUMBER_FIELDS.map((field) => numbers[field]),
        orders.name_order,
        orders.size_order,
      ) ?? {};
    this.database.run(
      `INSERT INTO words (rowid, ${TERM_FIELDS.join()}) VALUES (?, ${TERM_FIELDS.map(() => '?').join()})`,
      number,
      ...TERM_FIELDS.map((field) => terms[field].join(' ')),
    );
    if (!vector) return;
    const bytes = new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);
    this.database.run('INSERT INTO vectors VALUES (?, ?)', number, bytes);
  }

  #remove({ workspace, id }: { workspace: string; id: string }): void {
    const sql = 'DELETE FROM documents WHERE workspace = ? AND id = ? RETURNING number';
    for (const { number } of this.database.all<{ number: number }>(sql, workspace, id)) {
      this.database.run('DELETE FROM words WHERE rowid = ?', number);
      this.database.run('DELETE FROM vectors WHERE number = ?', number);
    }
  }

  /** Read from disk at a workspace's first search, and kept in step from then on. */
  #vectorsOf(workspace: string): VectorSet {
    const loaded = this.#loadedVectors.get(workspace);
    if (loaded) return loaded;

    const vectors = new VectorSet();
    let after: string | undefined = '';
    while (after !== undefined) {
      const rows: { id: string; vector: Uint8Array }[] = this.database.all(
        `SELECT id, vector FROM documents JOIN vectors USING (number)
         WHERE workspace = ? AND id > ? ORDER BY id LIMIT ${VECTORS_PER_READ}`,
        workspace,
        after,
      );
      for (const { id, vector } of rows)
        vectors.set(id, new Float32Array(new Uint8Array(vector).buffer));
      after = rows.at(-1)?.id;
    }
    this.#loadedVectors.set(workspace, vectors);
    return vectors;
  }
}
