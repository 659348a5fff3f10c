import { readFileSync } from 'node:fs';
import { builtFile } from '../../built-files';

/** The signs of this many vectors are interleaved byte by byte, and then come their lengths. */
export const BLOCK = 16;
/** Eight entries of a table are added up in a byte. */
export const HIGHEST_ENTRY = 31;
/** Each loop takes this many dimensions at a time, or a part of it. */
export const STRIDE = 32;

/** Those of kernels.wat. Every parameter but `step`, `offset` and `least` is an address. */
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
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

let compiled: object | undefined;

/** For vectors of `width` dimensions, a multiple of the stride. Each set has a memory of its own. */
export function openKernels(width: number): Kernels {
  compiled ??= new WebAssembly.Module(readFileSync(builtFile('kernels.wasm')));
  return new WebAssembly.Instance(compiled, { vectors: { width } }).exports;
}
