import { closeSync, openSync, readSync } from 'node:fs';

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Row-major. A layer's weights have a row for each output and a column for each input. */
export interface Matrix {
  values: Float32Array;
  rows: number;
  columns: number;
}

const HEADER_LENGTH_BYTES = 8;

/** Reads tensors on demand, so that no more of the file is in memory than the caller keeps. */
export class Safetensors {
  readonly #file: number;
  readonly #entries: Record<string, Entry>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    const length = Number(Buffer.from(this.#read(0, HEADER_LENGTH_BYTES)).readBigUInt64LE());
    const header = Buffer.from(this.#read(HEADER_LENGTH_BYTES, length)).toString();
    this.#entries = JSON.parse(header) as Record<string, Entry>;
    this.#dataStart = HEADER_LENGTH_BYTES + length;
  }

  has(name: string): boolean {
    return name in this.#entries;
  }

  values(name: string): Float32Array {
    const entry = this.#entry(name);
    return this.#floats(entry, 0, product(entry.shape));
  }

  matrix(name: string): Matrix {
    const [rows = 1, ...rest] = this.#entry(name).shape;
    return { values: this.values(name), rows, columns: product(rest) };
  }

  /** The given rows, one after another: an embedding look-up that leaves the table on disk. */
  rows(name: string, indices: readonly number[]): Float32Array {
    const entry = this.#entry(name);
    const width = product(entry.shape.slice(1));
    const rows = new Float32Array(indices.length * width);
    indices.forEach((index, at) => rows.set(this.#floats(entry, index * width, width), at * width));
    return rows;
  }

  close(): void {
    closeSync(this.#file);
  }

  #entry(name: string): Entry {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`The weights have no tensor ${name}`);
    return entry;
  }

  #floats({ dtype, data_offsets: [offset] }: Entry, first: number, count: number): Float32Array {
    const start = this.#dataStart + offset;
    if (dtype === 'F32') return new Float32Array(this.#read(start + first * 4, count * 4));
    if (dtype !== 'BF16') throw new Error(`Tensors of type ${dtype} are not supported`);

    // A bfloat16 is the upper half of a float32.
    const halves = new Uint16Array(this.#read(start + first * 2, count * 2));
    return new Float32Array(new Uint32Array(halves).map((half) => half << 16).buffer);
  }

  #read(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    if (readSync(this.#file, bytes, 0, length, position) < length)
      throw new Error('The weights file ends early');
    return bytes.buffer;
  }
}

function product(sizes: number[]): number {
  return sizes.reduce((total, size) => total * size, 1);
}
