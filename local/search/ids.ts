import type { IndexPage } from '#core/base/ports/search-index';
import { slotsIn, type Selection } from './columns';

const SLOTS_PER_BLOCK = 256;

/** No id of a block lies outside these. Deleting never narrows them. */
interface Bounds {
  least: string;
  greatest: string;
}

/**
 * Each slot's id. Ids rise with time, and slots nearly do, so a page in the order of ids lies in a
 * few blocks of slots, and the bounds rule out the others.
 */
export class Ids {
  readonly #ids: (string | undefined)[];
  readonly #blocks: (Bounds | undefined)[] = [];
  readonly #slotOf = new Map<string, number>();

  constructor(slots: number) {
    this.#ids = new Array<string | undefined>(slots);
  }

  get size(): number {
    return this.#slotOf.size;
  }

  at(slot: number): string {
    return this.#ids[slot] ?? '';
  }

  /** Of the ids that are here. */
  slotsOf(ids: string[]): number[] {
    return ids.map((id) => this.#slotOf.get(id)).filter((slot) => slot !== undefined);
  }

  /** Without an id, the slot has no document. */
  set(slot: number, id?: string): void {
    this.#slotOf.delete(this.at(slot));
    this.#ids[slot] = id;
    if (id === undefined) return;
    this.#slotOf.set(id, slot);
    const bounds = (this.#blocks[Math.floor(slot / SLOTS_PER_BLOCK)] ??= {
      least: id,
      greatest: id,
    });
    if (id < bounds.least) bounds.least = id;
    if (id > bounds.greatest) bounds.greatest = id;
  }

  page({ limit, offset, descending, after }: Omit<IndexPage, 'by'>, among?: Selection): string[] {
    const wanted = offset + limit;
    const precedes = (a: string, b: string): boolean => (descending ? a > b : a < b);
    const best = (ids: string[]): string[] =>
      (descending ? ids.sort().reverse() : ids.sort()).slice(0, wanted);

    let found: string[] = [];
    let cutOff: string | undefined;
    const overlaps = (first: string, last: string): boolean =>
      (!after || precedes(after, last)) && (cutOff === undefined || precedes(first, cutOff));

    if (among && among.count <= wanted) {
      const all = slotsIn(among).map((slot) => this.at(slot));
      return best(all.filter((id) => overlaps(id, id))).slice(offset);
    }

    for (let step = 0; step < this.#blocks.length; step++) {
      const block = descending ? this.#blocks.length - 1 - step : step;
      const bounds = this.#blocks[block];
      if (!bounds) continue;
      const { least, greatest } = bounds;
      if (!(descending ? overlaps(greatest, least) : overlaps(least, greatest))) continue;

      const [start, end] = [block * SLOTS_PER_BLOCK, (block + 1) * SLOTS_PER_BLOCK];
      if (among && !among.passes.subarray(start, end).includes(1)) continue;

      for (let slot = start; slot < end; slot++) {
        const id = !among || among.passes[slot] ? this.#ids[slot] : undefined;
        if (id !== undefined && overlaps(id, id)) found.push(id);
      }
      if (found.length >= 2 * wanted) {
        found = best(found);
        cutOff = found.at(-1);
      }
    }
    return best(found).slice(offset);
  }
}
