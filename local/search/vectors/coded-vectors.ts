import type { Selection } from '../columns';
import { byteCode, rotate, STEP_BYTES } from './byte-code';
import { CodeMemory, type Probe } from './code-memory';
import { Positions } from './positions';
import { nearestFirst, type Scored, type VectorSet } from './vector-set';

/** This many of the nearest should hardly ever be missed, and are scored again from their floats. */
const HEAD = 20;

/**
 * A guess errs by √(1 − 2/π) of its signs' length, as a standard deviation (Gao and Long, RaBitQ).
 * A vector is passed over only if its guess falls so many of those short of the head, and of the tail.
 */
const DEVIATION = Math.sqrt(1 - 2 / Math.PI);
const HEAD_MARGIN = 2.25;
const TAIL_MARGIN = 1.25;

/** With fewer than one vector in this many to consider, guessing costs more than it saves. */
const SPARSE = 50;
const SAMPLED_ABOVE = 32;
/** Below any cosine, and above the guess of a vector that is ruled out. */
const LOWEST = -Number.MAX_VALUE;

/** A value that about `count` of them reach. */
function reachedBy(count: number, values: Float32Array): number {
  const stride = Math.ceil(count / SAMPLED_ABOVE);
  const sample = new Float32Array(Math.floor(values.length / stride));
  for (let at = 0; at < sample.length; at++) sample[at] = values[at * stride] ?? 0;
  return sample.sort().at(-SAMPLED_ABOVE) ?? -Infinity;
}

// Each loop over every vector is a function of its own, which the compiler makes far tighter.

function ruleOut(guesses: Float32Array, slots: number[], { passes }: Selection): void {
  for (let at = 0; at < guesses.length; at++)
    if (passes[slots[at] ?? 0] !== 1) guesses[at] = -Infinity;
}

function reaching(least: number, guesses: Float32Array): number[] {
  const positions: number[] = [];
  for (let at = 0; at < guesses.length; at++) if ((guesses[at] ?? 0) >= least) positions.push(at);
  return positions;
}

function mightRank(
  guesses: Float32Array,
  lengths: Float32Array,
  head: number,
  tail: number,
): number[] {
  const positions: number[] = [];
  for (let at = 0; at < guesses.length; at++) {
    const guess = guesses[at] ?? 0;
    const deviation = DEVIATION * (lengths[at] ?? 0);
    if (guess + TAIL_MARGIN * deviation >= tail || guess + HEAD_MARGIN * deviation >= head)
      positions.push(at);
  }
  return positions;
}

/** For a large workspace: a bit a dimension to guess by, a byte to rank by, and floats on disk. */
export class CodedVectors implements VectorSet {
  readonly #positions = new Positions();
  readonly #memory: CodeMemory;

  constructor(
    codeBytes: number,
    private readonly readFloats: (slot: number) => Float32Array,
  ) {
    this.#memory = new CodeMemory(codeBytes - STEP_BYTES);
  }

  get size(): number {
    return this.#memory.size;
  }

  /** Takes many codes at once, and does the work that the next search would otherwise wait for. */
  load(codes: Iterable<[slot: number, code: Uint8Array]>): this {
    for (const [slot, code] of codes) this.#memory.write(this.#positions.take(slot), code);
    this.#memory.centre();
    return this;
  }

  set(slot: number, vector: Float32Array): void {
    this.#memory.write(this.#positions.take(slot), byteCode(vector));
  }

  delete(slot: number): void {
    const gap = this.#positions.release(slot);
    if (gap !== undefined) this.#memory.remove(gap);
  }

  nearest(vector: Float32Array, limit: number, among?: Selection): Scored[] {
    const probe = this.#memory.probe(rotate(vector));
    const wanted = Math.max(limit, HEAD);
    const isSparse = among && among.count * SPARSE < this.size;
    const found = isSparse ? this.#scoreAll(probe, among) : this.#scoreLikely(probe, wanted, among);
    const best = found.sort(nearestFirst).slice(0, wanted);
    for (const scored of best.slice(0, HEAD)) {
      const floats = this.readFloats(scored.slot);
      scored.cosine = 0;
      for (let at = 0; at < floats.length; at++)
        scored.cosine += (floats[at] ?? 0) * (vector[at] ?? 0);
    }
    return best.sort(nearestFirst).slice(0, limit);
  }

  #scoreAll({ cosine }: Probe, { passes }: Selection): Scored[] {
    const { slots } = this.#positions;
    const found: Scored[] = [];
    for (let position = 0; position < slots.length; position++) {
      const slot = slots[position] ?? 0;
      if (passes[slot]) found.push({ slot, cosine: cosine(position) });
    }
    return found;
  }

  /** The best guesses show what it takes to rank. Then every vector that might do so has its turn. */
  #scoreLikely(probe: Probe, wanted: number, among?: Selection): Scored[] {
    const { slots } = this.#positions;
    const guesses = probe.guesses();
    if (among) ruleOut(guesses, slots, among);
    const score = (at: number): Scored => ({ slot: slots[at] ?? 0, cosine: probe.cosine(at) });

    const promising = reaching(Math.max(reachedBy(3 * wanted, guesses), LOWEST), guesses);
    const found = promising.map(score);
    for (const at of promising) guesses[at] = -Infinity;

    const ranked = new Float64Array(found.map(({ cosine }) => cosine)).sort();
    const head = ranked.at(-HEAD) ?? LOWEST;
    const tail = ranked.at(-wanted) ?? LOWEST;
    for (const at of mightRank(guesses, this.#memory.lengths, head, tail))
      if (probe.cosine(at) >= tail) found.push(score(at));
    return found.filter(({ cosine }) => cosine >= tail);
  }
}
