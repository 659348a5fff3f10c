// What a filtered list is measured against: the same assets in a schema made for these queries.
import type { Asset } from '#contract/asset';
import { Database, type SqlValue } from '#local/sqlite/database';
import type { Query } from './lean-client';

const PAGE_SIZE = 50;

/** Each query has an index that covers its count and gives its page in order. */
const SCHEMA = `
  CREATE TABLE assets (
    id TEXT PRIMARY KEY, workspace TEXT, archived INTEGER, domain TEXT, shot_type TEXT,
    usage_type TEXT, color TEXT, product_sku TEXT COLLATE NOCASE, width INTEGER, size INTEGER,
    created_at TEXT, fields TEXT
  );
  CREATE TABLE tags (
    workspace TEXT, archived INTEGER, tag TEXT COLLATE NOCASE, id TEXT,
    PRIMARY KEY (workspace, archived, tag, id)
  ) WITHOUT ROWID;
  CREATE INDEX by_shot ON assets (workspace, archived, shot_type, id);
  CREATE INDEX by_domain ON assets (workspace, archived, domain, usage_type, id);
  CREATE INDEX by_color ON assets (workspace, archived, color, size, id, width);
  CREATE INDEX by_sku ON assets (workspace, archived, product_sku, id);
  CREATE INDEX by_date ON assets (workspace, archived, created_at, id)`;

const CONDITIONS: Query = {
  shot_type: 'shot_type = ?',
  usage_type: 'usage_type = ?',
  domain: 'domain = ?',
  color: 'color = ?',
  product_sku: 'product_sku = ?',
  tag: 'tag = ?',
  min_width: 'width >= ?',
  uploaded_from: 'created_at >= ?',
  uploaded_to: 'created_at <= ?',
};

function orderOf({ sort, uploaded_from }: Query): string {
  if (sort === 'largest') return 'size DESC, id DESC';
  return uploaded_from ? 'created_at DESC, id DESC' : 'id DESC';
}

export class BareSql {
  readonly #database: Database;

  constructor(
    path: string,
    private readonly workspace: string,
  ) {
    this.#database = new Database(path);
  }

  /** An asset's fields are stored as the API shows them, so a row needs only to be parsed. */
  fill(assets: Iterable<Asset>): void {
    const database = this.#database;
    database.exec(SCHEMA);
    database.transaction(() => {
      for (const asset of assets) {
        const row: SqlValue[] = [
          ...[asset.id, this.workspace, 0, asset.domain, asset.shot_type, asset.usage_type],
          ...[asset.palette[0]?.name ?? null, asset.product_sku, asset.width, asset.size],
          ...[asset.created_at, JSON.stringify(asset)],
        ];
        database.run(`INSERT INTO assets VALUES (${row.map(() => '?').join()})`, ...row);
        for (const tag of asset.tags)
          database.run(
            'INSERT OR IGNORE INTO tags VALUES (?, 0, ?, ?)',
            this.workspace,
            tag,
            asset.id,
          );
      }
    });
    database.exec('ANALYZE');
  }

  list(query: Query): { images: Asset[]; total: number } {
    const given = Object.entries(query).filter(([name]) => name in CONDITIONS);
    const values = [this.workspace, ...given.map(([, value]) => value)];
    const table = query.tag ? 'tags' : 'assets';
    const where = [
      `${table}.workspace = ? AND ${table}.archived = 0`,
      ...given.map(([name]) => CONDITIONS[name]),
    ].join(' AND ');

    const rows = this.#database.all<{ fields: string }>(
      `SELECT fields FROM ${query.tag ? 'tags JOIN assets USING (id)' : 'assets'}
       WHERE ${where} ORDER BY ${orderOf(query)} LIMIT ${PAGE_SIZE}`,
      ...values,
    );
    const count = `SELECT count(*) AS total FROM ${table} WHERE ${where}`;
    const { total = 0 } = this.#database.get<{ total: number }>(count, ...values) ?? {};
    return { images: rows.map(({ fields }) => JSON.parse(fields) as Asset), total };
  }

  close(): void {
    this.#database.close();
  }
}
