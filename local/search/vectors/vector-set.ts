import type { Selection } from '../columns';

export interface Scored {
  slot: number;
  cosine: number;
}

/** One workspace's vectors, in memory. They have length 1, so an inner product is a cosine. */
export interface VectorSet {
  readonly size: number;
  set(slot: number, vector: Float32Array): void;
  delete(slot: number): void;
  nearest(vector: Float32Array, limit: number, among?: Selection): Scored[];
}

/** Of two equals, the newer comes first. */
export const nearestFirst = (a: Scored, b: Scored): number =>
  b.cosine - a.cosine || b.slot - a.slot;
