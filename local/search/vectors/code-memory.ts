import { STEP_BYTES } from './byte-code';
import { BLOCK, type Kernels, openKernels } from './kernels';
import { signTables } from './sign-tables';

/** Vectors to a page. Its signs lie together, ahead of its codes, so that a scan reads in long runs. */
const PAGE = 4096;
const WASM_PAGE_BYTES = 65_536;
const QUERY_UNIT = 2 ** -14;
const CENTRE_SAMPLE = 2000;

/** A query, against the vectors as they are now. The next one takes its place. */
export interface Probe {
  /** By the byte code. */
  cosine: (position: number) => number;
  /** By the signs, for every position. */
  guesses: () => Float32Array;
}

/** Byte codes at positions from 0, and their signs about the centre, where SIMD can reach them. */
export class CodeMemory {
  size = 0;
  /** How long a position's signs are taken to be. Its guesses err in proportion. */
  lengths = new Float32Array(PAGE);

  readonly #kernels: Kernels;
  readonly #codeBytes: number;
  readonly #address: Record<'centre' | 'query' | 'tables' | 'sums' | 'pages', number>;
  #bytes = Buffer.alloc(0);
  #guesses = new Float32Array(0);
  /** The centre is found afresh once as many vectors have been written as it was found from. */
  #writesLeft = 0;

  constructor(private readonly width: number) {
    this.#kernels = openKernels(width);
    this.#codeBytes = STEP_BYTES + width;
    const [query, tables, sums] = [4 * width, 6 * width, 10 * width];
    this.#address = { centre: 0, query, tables, sums, pages: sums + 2 * PAGE };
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
      guesses: () => this.#guess(query),
    };
  }

  #guess(query: Float32Array): Float32Array {
    this.centre();
    const { entries, unit, least } = signTables(query);
    const { tables, sums: sumsAt } = this.#address;
    this.#bytes.set(entries, tables);
    const toCentre = this.#centreView().reduce(
      (sum, value, at) => sum + value * (query[at] ?? 0),
      0,
    );
    if (this.#guesses.length < this.size) this.#guesses = new Float32Array(2 * this.size);

    const { size, lengths } = this;
    const { lookUp } = this.#kernels;
    const guesses = this.#guesses.subarray(0, size);
    const sums = new Uint16Array(this.#bytes.buffer, sumsAt, PAGE);
    for (let first = 0; first < size; first += PAGE) {
      const count = Math.min(PAGE, size - first);
      for (let at = 0; at < count; at += BLOCK)
        lookUp(this.#signsAt(first + at), tables, sumsAt + 2 * at);
      for (let at = 0; at < count; at++)
        guesses[first + at] =
          toCentre + (lengths[first + at] ?? 0) * (unit * (sums[at] ?? 0) + least);
    }
    return guesses;
  }

  #writeSigns(position: number): void {
    const code = this.#codeAt(position);
    const step = this.#bytes.readFloatLE(code);
    // A vector that is the centre itself gives 0 / 0.
    this.lengths[position] =
      this.#kernels.writeSigns(
        code + STEP_BYTES,
        step,
        this.#address.centre,
        this.#signsAt(position),
      ) || 0;
  }

  #centreView(): Float32Array {
    return new Float32Array(this.#bytes.buffer, this.#address.centre, this.width);
  }

  #pageOf(position: number): number {
    const pageBytes = PAGE * (this.width / 8 + this.#codeBytes);
    return this.#address.pages + Math.floor(position / PAGE) * pageBytes;
  }

  #signsAt(position: number): number {
    const lane = position % BLOCK;
    return this.#pageOf(position) + ((position % PAGE) - lane) * (this.width / 8) + lane;
  }

  #codeAt(position: number): number {
    return this.#pageOf(position) + PAGE * (this.width / 8) + (position % PAGE) * this.#codeBytes;
  }

  #grow(): void {
    const missing = this.#pageOf(this.size + PAGE) - this.#bytes.length;
    if (missing > 0) {
      this.#kernels.memory.grow(Math.ceil(missing / WASM_PAGE_BYTES));
      this.#bytes = Buffer.from(this.#kernels.memory.buffer);
    }
    if (this.size === this.lengths.length) {
      const larger = new Float32Array(2 * this.size);
      larger.set(this.lengths);
      this.lengths = larger;
    }
    this.size++;
  }
}
