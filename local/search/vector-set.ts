import { exactSearch, MetricKind } from 'usearch';
import type { Neighbour } from '#core/ports/search-index';

/** One workspace's vectors, side by side in memory so that a SIMD scan can run over them. */
export class VectorSet {
  #floats = new Float32Array(0);
  #dimensions = 0;
  readonly #ids: string[] = [];
  readonly #slots = new Map<string, number>();

  set(id: string, vector: Float32Array): void {
    this.#dimensions = vector.length;
    let slot = this.#slots.get(id);
    if (slot === undefined) {
      slot = this.#ids.push(id) - 1;
      this.#slots.set(id, slot);
      this.#makeRoom();
    }
    this.#floats.set(vector, slot * this.#dimensions);
  }

  /** The last vector moves into the gap. */
  delete(id: string): void {
    const slot = this.#slots.get(id);
    if (slot === undefined) return;
    this.#slots.delete(id);
    const lastId = this.#ids.pop();
    if (lastId === undefined || lastId === id) return;
    this.#floats.set(this.#vectorAt(this.#ids.length), slot * this.#dimensions);
    this.#ids[slot] = lastId;
    this.#slots.set(lastId, slot);
  }

  /** A copy that holds only these ids. */
  subset(ids: string[]): VectorSet {
    const subset = new VectorSet();
    subset.#floats = new Float32Array(ids.length * this.#dimensions);
    for (const id of ids) {
      const slot = this.#slots.get(id);
      if (slot !== undefined) subset.set(id, this.#vectorAt(slot));
    }
    return subset;
  }

  /** Exact. The vectors have length 1, so their inner product is their cosine. */
  nearest(vector: Float32Array, limit: number): Neighbour[] {
    const count = Math.min(limit, this.#ids.length);
    if (count === 0) return [];
    const used = this.#floats.subarray(0, this.#ids.length * this.#dimensions);
    const { keys, distances } = exactSearch(
      used,
      vector,
      this.#dimensions,
      count,
      MetricKind.IP,
      1,
    );
    return Array.from(keys, (slot, rank) => ({
      id: this.#ids[Number(slot)] ?? '',
      cosine: 1 - (distances[rank] ?? 1),
    }));
  }

  #vectorAt(slot: number): Float32Array {
    return this.#floats.subarray(slot * this.#dimensions, (slot + 1) * this.#dimensions);
  }

  #makeRoom(): void {
    const needed = this.#ids.length * this.#dimensions;
    if (needed <= this.#floats.length) return;
    const larger = new Float32Array(Math.ceil(this.#ids.length * 1.5) * this.#dimensions);
    larger.set(this.#floats);
    this.#floats = larger;
  }
}
