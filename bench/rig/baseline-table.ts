import pg from 'pg';
import { batchesOf } from '#core/base/storage/writes';
import type { AssetRecord } from '#core/library/assets/asset-record';
import type { GrownAsset } from './grown-assets';

/** As many results as the web app asks for. */
export const PAGE_SIZE = 50;

const ROWS_PER_INSERT = 500;

/** pgvector takes no more. */
export const MOST_EF_SEARCH = 1000;

/** pgvector's binary form: the length, two spare bytes and the floats. */
function binary(vector: Float32Array): Buffer {
  const bytes = Buffer.alloc(4 + vector.byteLength);
  bytes.writeUInt16BE(vector.length);
  vector.forEach((value, at) => bytes.writeFloatBE(value, 4 + 4 * at));
  return bytes;
}

/** Assets and their vectors in PostgreSQL, indexed and searched as Immich does it with pgvector. */
export class BaselineTable {
  static async open(url: string): Promise<BaselineTable> {
    const client = new pg.Client(url);
    await client.connect();
    // It is the graph that is measured, and no limit may end a scan early.
    await client.query(`
      SET enable_seqscan = off; SET jit = off; SET work_mem = '256MB';
      SET hnsw.iterative_scan = relaxed_order; SET hnsw.max_scan_tuples = 1000000`);
    return new BaselineTable(client);
  }

  #candidates = PAGE_SIZE;

  private constructor(private readonly client: pg.Client) {}

  /** Whether `fill` has finished under this name. */
  async holds(name: string): Promise<boolean> {
    const sql = `SELECT WHERE obj_description(to_regclass('bench_vectors'), 'pg_class') = $1`;
    return (await this.client.query(sql, [name])).rowCount === 1;
  }

  async fill(name: string, assets: Iterable<GrownAsset>): Promise<void> {
    await this.client.query(`
      CREATE EXTENSION IF NOT EXISTS vector;
      DROP TABLE IF EXISTS bench_assets, bench_vectors;
      CREATE TABLE bench_assets (id uuid PRIMARY KEY, asset json);
      CREATE TABLE bench_vectors (id uuid PRIMARY KEY, embedding vector(768) STORAGE PLAIN)`);
    for (const batch of batchesOf(ROWS_PER_INSERT, [...assets])) {
      await this.#insert(
        'bench_assets',
        batch.map(({ asset }) => [asset.id, JSON.stringify(asset)]),
      );
      await this.#insert(
        'bench_vectors',
        batch.map(({ asset, vector }) => [asset.id, binary(vector)]),
      );
    }
    await this.client.query(`
      CREATE INDEX bench_vectors_hnsw ON bench_vectors
        USING hnsw (embedding vector_cosine_ops) WITH (ef_construction = 300, m = 16);
      ANALYZE bench_assets, bench_vectors;
      COMMENT ON TABLE bench_vectors IS ${pg.escapeLiteral(name)}`);
  }

  /** So that no timed query waits for the disk. */
  async warmUp(): Promise<void> {
    await this.client.query(`
      CREATE EXTENSION IF NOT EXISTS pg_prewarm;
      SELECT pg_prewarm('bench_vectors_hnsw'), pg_prewarm('bench_vectors'), pg_prewarm('bench_assets')`);
  }

  /** How many candidates a search keeps. Past the most `ef_search`, an iterative scan finds the rest. */
  async setBreadth(breadth: number): Promise<void> {
    await this.client.query(`SET hnsw.ef_search = ${Math.min(breadth, MOST_EF_SEARCH)}`);
    this.#candidates = breadth > MOST_EF_SEARCH ? breadth : PAGE_SIZE;
  }

  /** An iterative scan is only roughly in order, and `+ 0` makes PostgreSQL sort it again. */
  async nearest(vector: Float32Array): Promise<AssetRecord[]> {
    const { rows } = await this.client.query<{ asset: AssetRecord }>(
      `WITH candidates AS MATERIALIZED (
         SELECT id, embedding <=> $1 AS distance FROM bench_vectors ORDER BY distance LIMIT $2
       ), page AS (SELECT * FROM candidates ORDER BY distance + 0 LIMIT ${PAGE_SIZE})
       SELECT asset FROM page JOIN bench_assets USING (id) ORDER BY distance + 0`,
      [binary(vector), this.#candidates],
    );
    return rows.map(({ asset }) => asset);
  }

  close(): Promise<void> {
    return this.client.end();
  }

  async #insert(table: string, rows: [id: string, value: string | Buffer][]): Promise<void> {
    const places = rows.map((_, at) => `($${2 * at + 1}, $${2 * at + 2})`);
    await this.client.query(`INSERT INTO ${table} VALUES ${places.join()}`, rows.flat());
  }
}
