import { exactSearch, MetricKind } from 'usearch';

const BATCH = 20_000;

/** The true neighbours of some queries, among more vectors than would fit in memory. */
export class FloatScan {
  readonly #dimensions: number;
  readonly #batch: Float32Array;
  readonly #best: { id: string; distance: number }[][];
  #ids: string[] = [];

  constructor(
    private readonly queries: Float32Array[],
    private readonly limit: number,
  ) {
    this.#dimensions = queries[0]?.length ?? 0;
    this.#batch = new Float32Array(BATCH * this.#dimensions);
    this.#best = queries.map(() => []);
  }

  add(id: string, vector: Float32Array): void {
    this.#batch.set(vector, this.#ids.length * this.#dimensions);
    if (this.#ids.push(id) === BATCH) this.#scan();
  }

  /** For each query, nearest first. */
  neighbours(): string[][] {
    if (this.#ids.length > 0) this.#scan();
    return this.#best.map((best) => best.map(({ id }) => id));
  }

  #scan(): void {
    const count = Math.min(this.limit, this.#ids.length);
    const batch = this.#batch.subarray(0, this.#ids.length * this.#dimensions);
    const queries = Float32Array.from(this.queries.flatMap((query) => [...query]));
    const { keys, distances } = exactSearch(
      batch,
      queries,
      this.#dimensions,
      count,
      MetricKind.IP,
      1,
    );
    this.#best.forEach((best, query) => {
      for (let at = query * count; at < (query + 1) * count; at++)
        best.push({ id: this.#ids[Number(keys[at])] ?? '', distance: distances[at] ?? Infinity });
      best.sort((a, b) => a.distance - b.distance).splice(this.limit);
    });
    this.#ids = [];
  }
}

/** The share of each query's true first `depth` that is among the first `depth` found. */
export function recallAt(depth: number, found: string[][], truth: string[][]): number {
  const hits = truth.flatMap((ids, query) => {
    const first = new Set(found[query]?.slice(0, depth));
    return ids.slice(0, depth).map((id) => first.has(id));
  });
  return hits.filter(Boolean).length / hits.length;
}
