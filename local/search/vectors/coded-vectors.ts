import quickselect from 'quickselect';
import { slotsIn, type Selection } from '../columns';
import { byteCode, rotate, STEP_BYTES } from './byte-code';
import { CodeMemory, type Probe } from './code-memory';
import { Positions } from './positions';
import { shortlist } from './shortlist';
import { nearestFirst, type Scored, type VectorSet } from './vector-set';

/** This many of the nearest should hardly ever be missed, and are scored again from their floats. */
const HEAD = 20;

/**
 * Of n vectors, this many times √n are ranked by their bytes. A clear answer is among the first few.
 * The rest is for a vague query, to which thousands are nearer than a guess can tell apart.
 */
const SHORTLIST_PER_ROOT = 40;
const SHORTLIST_PER_WANTED = 4;

/** With fewer than one vector in this many to consider, guessing costs more than it saves. */
const SPARSE = 50;

function nthHighest(values: number[], n: number): number {
  if (values.length < n) return -Infinity;
  const copy = values.slice();
  quickselect(copy, copy.length - n);
  return copy.at(-n) ?? -Infinity;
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
    const best = this.#rank(probe, this.#candidates(probe, wanted, among), wanted);
    for (const scored of best.slice(0, HEAD)) {
      const floats = this.readFloats(scored.slot);
      scored.cosine = 0;
      for (let at = 0; at < floats.length; at++)
        scored.cosine += (floats[at] ?? 0) * (vector[at] ?? 0);
    }
    return best.sort(nearestFirst).slice(0, limit);
  }

  #candidates(probe: Probe, wanted: number, among?: Selection): number[] {
    const { slots } = this.#positions;
    const passes = (position: number): boolean =>
      !among || among.passes[slots[position] ?? 0] === 1;
    const eligible = among?.count ?? this.size;
    const count = Math.max(SHORTLIST_PER_ROOT * Math.sqrt(eligible), SHORTLIST_PER_WANTED * wanted);
    if (eligible > count && eligible * SPARSE >= this.size)
      return shortlist(probe.guesser(), count, passes);
    return among ? this.#positions.of(slotsIn(among)) : [...slots.keys()];
  }

  #rank({ cosine }: Probe, positions: number[], wanted: number): Scored[] {
    const cosines = positions.map(cosine);
    const least = nthHighest(cosines, wanted);

    const best: Scored[] = [];
    for (let at = 0; at < cosines.length; at++) {
      const cosine = cosines[at] ?? 0;
      if (cosine >= least)
        best.push({ slot: this.#positions.slots[positions[at] ?? 0] ?? 0, cosine });
    }
    return best.sort(nearestFirst).slice(0, wanted);
  }
}
