import { exactSearch, MetricKind } from 'usearch';
import type { Selection } from '../columns';
import { Positions } from './positions';
import { nearestFirst, type Scored, type VectorSet } from './vector-set';

/** For a small workspace: the vectors as they are, side by side, and an exact scan. */
export class FloatVectors implements VectorSet {
  readonly #positions = new Positions();
  #floats = new Float32Array(0);
  #dimensions = 0;

  get size(): number {
    return this.#positions.slots.length;
  }

  set(slot: number, vector: Float32Array): void {
    this.#dimensions = vector.length;
    const start = this.#positions.take(slot) * vector.length;
    if (start === this.#floats.length) {
      const larger = new Float32Array(Math.ceil(this.size * 1.5) * vector.length);
      larger.set(this.#floats);
      this.#floats = larger;
    }
    this.#floats.set(vector, start);
  }

  delete(slot: number): void {
    const gap = this.#positions.release(slot);
    if (gap === undefined) return;
    const last = this.size * this.#dimensions;
    this.#floats.copyWithin(gap * this.#dimensions, last, last + this.#dimensions);
  }

  nearest(vector: Float32Array, limit: number, among?: Selection): Scored[] {
    const count = among ? this.size : Math.min(limit, this.size);
    if (count === 0) return [];
    const used = this.#floats.subarray(0, this.size * this.#dimensions);
    const { keys, distances } = exactSearch(
      used,
      // It reads a view from the start of its buffer, whatever the view's offset.
      vector.slice(),
      this.#dimensions,
      count,
      MetricKind.IP,
      1,
    );
    return Array.from(keys, (position, rank) => ({
      slot: this.#positions.slots[Number(position)] ?? 0,
      cosine: 1 - (distances[rank] ?? 1),
    }))
      .filter(({ slot }) => !among || among.passes[slot])
      .sort(nearestFirst)
      .slice(0, limit);
  }
}
