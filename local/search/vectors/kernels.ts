import {
  advance,
  type Code,
  f32,
  f32x4,
  func,
  i16x8,
  i32,
  i32x4,
  i8x16,
  repeat,
  set,
  v128,
  wasmModule,
} from './wasm-writer';

/** The signs of this many vectors are interleaved byte by byte, and then come their lengths. */
export const BLOCK = 16;
/** Eight entries of a table are added up in a byte. */
export const HIGHEST_ENTRY = 31;
/** Each loop takes this many dimensions at a time, or a part of it. */
export const STRIDE = 32;

/** Every parameter but `step`, `offset` and `least` is an address in `memory`. */
export interface Kernels {
  memory: { buffer: ArrayBuffer; grow(pagesOf64KB: number): number };
  /** The inner product of a vector of bytes and a query of 16-bit integers. */
  dot: (bytes: number, query: number) => number;
  /**
   * Writes a bit for each dimension of r = bytes × step − centre, set where it is negative, into
   * every sixteenth byte. Gives Σr² / Σ|r|, the length that makes the signs an unbiased guess at r.
   */
  writeSigns: (bytes: number, step: number, centre: number, signs: number) => number;
  /**
   * For each vector of a block, adds `offset` to the entries that every four signs pick from their
   * table, and writes that times its length. Gives a bit for each, set where it reaches `least`.
   */
  guess: (signs: number, tables: number, offset: number, least: number, guesses: number) => number;
}

/** Node has it, and only the browser's typings say so. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernels };
};

const FOUR = [0, 1, 2, 3];
const total = (add: (...terms: Code[]) => Code, terms: Code[]): Code =>
  terms.reduce((sum, term) => add(sum, term));

function dot(width: number) {
  return func(
    {
      parameters: { bytes: 'i32', query: 'i32' },
      locals: { left: 'i32', sums: 'v128' },
      result: 'i32',
    },
    ({ bytes, query, left, sums }) => {
      const products = FOUR.map((n) =>
        i32x4.dot_i16x8_s(v128.load8x8_s(bytes, 8 * n), v128.load(query, 16 * n)),
      );
      return [
        repeat(
          left,
          width / STRIDE,
          set(sums, total(i32x4.add, [...products, sums])),
          advance(bytes, STRIDE),
          advance(query, 2 * STRIDE),
        ),
        total(
          i32.add,
          FOUR.map((lane) => i32x4.extract_lane(sums, lane)),
        ),
      ];
    },
  );
}

function writeSigns(width: number) {
  return func(
    {
      parameters: { bytes: 'i32', step: 'f32', centre: 'i32', signs: 'i32' },
      locals: { left: 'i32', low: 'v128', high: 'v128', squares: 'v128', sizes: 'v128' },
      result: 'f32',
    },
    ({ bytes, step, centre, signs, left, low, high, squares, sizes }) => {
      const residual = (widen: (half: Code) => Code, offset: number): Code =>
        f32x4.sub(
          f32x4.mul(f32x4.convert_i32x4_s(widen(v128.load8x8_s(bytes))), f32x4.splat(step)),
          v128.load(centre, offset),
        );
      const across = (vector: Code): Code =>
        total(
          f32.add,
          FOUR.map((lane) => f32x4.extract_lane(vector, lane)),
        );
      return [
        repeat(
          left,
          width / 8,
          set(low, residual(i32x4.extend_low_i16x8_s, 0)),
          set(high, residual(i32x4.extend_high_i16x8_s, 16)),
          i32.store8(signs, i32.or(i32x4.bitmask(low), i32.shl(i32x4.bitmask(high), i32.const(4)))),
          set(squares, total(f32x4.add, [f32x4.mul(low, low), f32x4.mul(high, high), squares])),
          set(sizes, total(f32x4.add, [f32x4.abs(low), f32x4.abs(high), sizes])),
          advance(bytes, 8),
          advance(centre, 32),
          advance(signs, BLOCK),
        ),
        f32.div(across(squares), across(sizes)),
      ];
    },
  );
}

/** A swizzle is sixteen look-ups in a table of sixteen bytes, in one instruction. */
function guess(width: number) {
  return func(
    {
      parameters: { signs: 'i32', tables: 'i32', offset: 'f32', least: 'f32', guesses: 'i32' },
      locals: { left: 'i32', nibble: 'v128', found: 'v128', first: 'v128', second: 'v128' },
      result: 'i32',
    },
    ({ signs, tables, offset, least, guesses, left, nibble, found, first, second }) => {
      const entry = (table: number, picks: Code): Code =>
        i8x16.swizzle(v128.load(tables, 16 * table), v128.and(picks, nibble));
      const entries = FOUR.flatMap((n) => [
        entry(2 * n, v128.load(signs, BLOCK * n)),
        entry(2 * n + 1, i16x8.shr_u(v128.load(signs, BLOCK * n), i32.const(4))),
      ]);
      const sums = [first, second].flatMap((eight) => [
        i32x4.extend_low_i16x8_s(eight),
        i32x4.extend_high_i16x8_s(eight),
      ]);
      const scaled = (four: Code, n: number): Code =>
        f32x4.mul(
          f32x4.add(f32x4.convert_i32x4_s(four), f32x4.splat(offset)),
          v128.load(signs, 16 * n),
        );
      const reached = (n: number): Code =>
        i32x4.bitmask(f32x4.ge(v128.load(guesses, 16 * n), f32x4.splat(least)));
      return [
        set(nibble, i8x16.splat(i32.const(0x0f))),
        repeat(
          left,
          width / STRIDE,
          set(found, total(i8x16.add, entries)),
          set(first, i16x8.add(first, i16x8.extend_low_i8x16_u(found))),
          set(second, i16x8.add(second, i16x8.extend_high_i8x16_u(found))),
          advance(signs, 4 * BLOCK),
          advance(tables, 8 * 16),
        ),
        ...sums.map((four, n) => v128.store(guesses, 16 * n, scaled(four, n))),
        total(
          i32.or,
          FOUR.map((n) => i32.shl(reached(n), i32.const(4 * n))),
        ),
      ];
    },
  );
}

/** For vectors of `width` dimensions, a multiple of the stride. Each set has a memory of its own. */
export function openKernels(width: number): Kernels {
  const bytes = wasmModule({
    dot: dot(width),
    writeSigns: writeSigns(width),
    guess: guess(width),
  });
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}
