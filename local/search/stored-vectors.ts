import type { Database } from '../sqlite/database';
import type { Slots } from './slots';
import { byteCode } from './vectors/byte-code';
import { CodedVectors } from './vectors/coded-vectors';
import { FloatVectors } from './vectors/float-vectors';
import type { VectorSet } from './vectors/vector-set';

/** Up to here, a scan of the floats takes a millisecond or two. */
export const MOST_FLOAT_VECTORS = 5000;

/** Codes lie apart from floats, so that loading a large workspace reads only them. */
export const VECTORS_SCHEMA = `
  CREATE TABLE IF NOT EXISTS vectors (number INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS codes (number INTEGER PRIMARY KEY, bytes BLOB NOT NULL)`;

const floatsIn = (bytes: Uint8Array): Float32Array =>
  new Float32Array(new Uint8Array(bytes).buffer);

/** A workspace's vectors on disk, and in memory from the first time that they are asked for. */
export class StoredVectors {
  #loaded?: VectorSet;

  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
  ) {}

  write(slot: number, vector: Float32Array | undefined): void {
    const row = this.slots.row(slot);
    if (vector) {
      const bytes = new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);
      this.database.run('INSERT OR REPLACE INTO vectors VALUES (?, ?)', row, bytes);
      this.database.run('INSERT OR REPLACE INTO codes VALUES (?, ?)', row, byteCode(vector));
    } else {
      this.database.run('DELETE FROM vectors WHERE number = ?', row);
      this.database.run('DELETE FROM codes WHERE number = ?', row);
    }
  }

  /** Brings memory into step with a write that has been committed. */
  note(slot: number, vector: Float32Array | undefined): void {
    if (vector) this.#loaded?.set(slot, vector);
    else this.#loaded?.delete(slot);
    if (this.#loaded instanceof FloatVectors && this.#loaded.size > MOST_FLOAT_VECTORS)
      this.#loaded = undefined;
  }

  load(): VectorSet {
    return (this.#loaded ??= this.#loadCodes() ?? this.#loadFloats());
  }

  /** Undefined for a small workspace. */
  #loadCodes(): VectorSet | undefined {
    const oneTooMany = this.database.get<{ length: number }>(
      `SELECT length(bytes) AS length FROM codes WHERE number BETWEEN ? AND ?
       LIMIT 1 OFFSET ${MOST_FLOAT_VECTORS}`,
      ...this.slots.bounds,
    );
    if (!oneTooMany) return undefined;
    return new CodedVectors(oneTooMany.length, (slot) => this.#read(slot)).load(
      this.#blobs('codes'),
    );
  }

  #loadFloats(): VectorSet {
    const vectors = new FloatVectors();
    for (const [slot, bytes] of this.#blobs('vectors')) vectors.set(slot, floatsIn(bytes));
    return vectors;
  }

  #read(slot: number): Float32Array {
    const sql = 'SELECT bytes FROM vectors WHERE number = ?';
    const row = this.database.get<{ bytes: Uint8Array }>(sql, this.slots.row(slot));
    if (!row) throw new Error(`The index has a code without a vector, in slot ${slot}`);
    return floatsIn(row.bytes);
  }

  *#blobs(table: 'vectors' | 'codes'): Generator<[slot: number, bytes: Uint8Array]> {
    const joined = `CAST(group_concat(bytes, '') AS BLOB)`;
    for (const { slots, value } of this.slots.runs<Uint8Array>(table, joined)) {
      for (const [at, slot] of slots.entries()) {
        const length = value.length / slots.length;
        yield [slot, value.subarray(at * length, (at + 1) * length)];
      }
    }
  }
}
