import { STEP_BYTES } from './byte-code';
import { BLOCK, type Kernels, openKernels } from './kernels';
import type { Guesser } from './shortlist';
import { signTables } from './sign-tables';

/** Vectors to a page. Its signs lie together, ahead of its codes, so that a scan reads in long runs. */
const PAGE = 4096;
const WASM_PAGE_BYTES = 65_536;
const MOST_WASM_BYTES = 2 ** 32 - WASM_PAGE_BYTES;
const LENGTH_BYTES = 4;
const QUERY_UNIT = 2 ** -14;
const CENTRE_SAMPLE = 2000;
/** A guess errs by this much of its signs' length, as a standard deviation (Gao and Long, RaBitQ). */
const DEVIATION = Math.sqrt(1 - 2 / Math.PI);

/** A query, against the vectors as they are now. The next one takes its place. */
export interface Probe {
  /** By the byte code. */
  cosine: (position: number) => number;
  /** By the signs. Each guess is raised by its likely error, which is larger for an odd picture. */
  guesser: () => Guesser;
}

/** Byte codes at positions from 0, and their signs about the centre, where SIMD can reach them. */
export class CodeMemory {
  size = 0;

  readonly #kernels: Kernels;
  readonly #codeBytes: number;
  readonly #signBytes: number;
  readonly #address: Record<'centre' | 'query' | 'tables' | 'guesses' | 'pages', number>;
  #bytes = Buffer.alloc(0);
  /** The centre is found afresh once as many vectors have been written as it was found from. */
  #writesLeft = 0;

  constructor(private readonly width: number) {
    this.#kernels = openKernels(width);
    this.#codeBytes = STEP_BYTES + width;
    this.#signBytes = width / 8 + LENGTH_BYTES;
    const [query, tables, guesses] = [4 * width, 6 * width, 10 * width];
    this.#address = { centre: 0, query, tables, guesses, pages: guesses + 4 * BLOCK };
  }

  /** At a position in use, or at the first one past them. */
  write(position: number, code: Uint8Array): void {
    if (position === this.size) this.#grow();
    this.#bytes.set(code, this.#codeAt(position));
    if (--this.#writesLeft > 0) this.#writeSigns(position);
  }

  /** The last vector moves into the gap. */
  remove(position: number): void {
    const last = this.#codeAt(this.size - 1);
    this.write(position, this.#bytes.subarray(last, last + this.#codeBytes));
    this.size--;
  }

  /** Pictures have much in common, and signs about zero would spend their bits on saying so. */
  centre(): void {
    if (this.#writesLeft > 0) return;
    const centre = this.#centreView().fill(0);
    const count = Math.min(this.size, CENTRE_SAMPLE);
    for (let taken = 0; taken < count; taken++) {
      const code = this.#codeAt(Math.floor((taken * this.size) / count));
      const weight = this.#bytes.readFloatLE(code) / count;
      const bytes = new Int8Array(this.#bytes.buffer, code + STEP_BYTES, this.width);
      bytes.forEach((byte, at) => (centre[at] = (centre[at] ?? 0) + byte * weight));
    }
    for (let position = 0; position < this.size; position++) this.#writeSigns(position);
    this.#writesLeft = this.size;
  }

  /** Takes a rotated vector of length 1. */
  probe(query: Float32Array): Probe {
    const bytes = this.#bytes;
    const { dot } = this.#kernels;
    const address = this.#address.query;
    query.forEach((value, at) =>
      bytes.writeInt16LE(Math.round(value / QUERY_UNIT), address + 2 * at),
    );
    const steps = new DataView(bytes.buffer);
    return {
      cosine: (position) => {
        const code = this.#codeAt(position);
        return dot(code + STEP_BYTES, address) * steps.getFloat32(code, true) * QUERY_UNIT;
      },
      guesser: () => this.#guesser(query),
    };
  }

  /** The centre adds the same to every cosine, so it is left out. */
  #guesser(query: Float32Array): Guesser {
    this.centre();
    const { entries, unit, least } = signTables(query);
    const { tables, guesses } = this.#address;
    this.#bytes.set(entries, tables);
    const offset = (least + DEVIATION) / unit;
    const { guess } = this.#kernels;
    return {
      size: this.size,
      guesses: new Float32Array(this.#bytes.buffer, guesses, BLOCK),
      guess: (first, reach) => guess(this.#blockAt(first), tables, offset, reach, guesses),
    };
  }

  #writeSigns(position: number): void {
    const [code, block, lane] = [this.#codeAt(position), this.#blockAt(position), position % BLOCK];
    const step = this.#bytes.readFloatLE(code);
    const { centre } = this.#address;
    const length = this.#kernels.writeSigns(code + STEP_BYTES, step, centre, block + lane);
    // A vector that is the centre itself gives 0 / 0.
    this.#bytes.writeFloatLE(length || 0, block + (BLOCK * this.width) / 8 + LENGTH_BYTES * lane);
  }

  #centreView(): Float32Array {
    return new Float32Array(this.#bytes.buffer, this.#address.centre, this.width);
  }

  #pageOf(position: number): number {
    const pageBytes = PAGE * (this.#signBytes + this.#codeBytes);
    return this.#address.pages + Math.floor(position / PAGE) * pageBytes;
  }

  #blockAt(position: number): number {
    return this.#pageOf(position) + ((position % PAGE) - (position % BLOCK)) * this.#signBytes;
  }

  #codeAt(position: number): number {
    return this.#pageOf(position) + PAGE * this.#signBytes + (position % PAGE) * this.#codeBytes;
  }

  /** In long strides: each sets off a full garbage collection, and unused room takes no memory. */
  #grow(): void {
    const { length } = this.#bytes;
    const needed = this.#pageOf(this.size + PAGE);
    if (needed > length) {
      const wanted = Math.max(needed, Math.min(2 * length, MOST_WASM_BYTES));
      this.#kernels.memory.grow(Math.ceil((wanted - length) / WASM_PAGE_BYTES));
      this.#bytes = Buffer.from(this.#kernels.memory.buffer);
    }
    this.size++;
  }
}
