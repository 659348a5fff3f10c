import {
  KEYWORD_FIELDS,
  LIST_FIELDS,
  NUMBER_FIELDS,
  type IndexDocument,
  type IndexFilter,
} from '#core/ports/search-index';
import { slotIn, type Slots } from './slots';

export const FILTERED_FIELDS = [...KEYWORD_FIELDS, ...LIST_FIELDS, ...NUMBER_FIELDS];

type Field = (typeof FILTERED_FIELDS)[number];
type Value = string | number;

/** The documents that pass a filter. */
export interface Selection {
  /** 1 or 0 for each slot. */
  passes: Uint8Array;
  count: number;
}

const NO_VALUE = '[]';

/** A cell is a JSON list of a field's values. They come in the order of `FILTERED_FIELDS`. */
export function cellsOf({ keywords, lists, numbers }: IndexDocument): string[] {
  return [
    ...KEYWORD_FIELDS.map((field) => (keywords[field] === undefined ? [] : [keywords[field]])),
    ...LIST_FIELDS.map((field) => lists[field]),
    ...NUMBER_FIELDS.map((field) => [numbers[field]]),
  ].map((values) => JSON.stringify(values));
}

/** SQL for "the row with this number is selected", and the value to bind to it. */
export function selectedSql(number: string, among?: Selection): [string, ...Uint8Array[]] {
  return among ? [`substr(?, ${slotIn(number)} + 1, 1) = x'01'`, among.passes] : ['true'];
}

/** One field of every document, with each distinct cell held once. */
class Column {
  /** For each slot, its place in `cells`. */
  places = new Uint32Array(0);
  readonly cells: Value[][] = [[]];
  readonly #placeOf = new Map([[NO_VALUE, 0]]);

  set(slot: number, cell: string): void {
    let place = this.#placeOf.get(cell);
    if (place === undefined) {
      place = this.cells.push(JSON.parse(cell) as Value[]) - 1;
      this.#placeOf.set(cell, place);
    }
    if (slot >= this.places.length) {
      const larger = new Uint32Array(2 * slot + 1);
      larger.set(this.places);
      this.places = larger;
    }
    this.places[slot] = place;
  }

  /** Clears the slots with no value that meets the test. */
  narrow(passes: Uint8Array, meets: (value: Value) => boolean): void {
    const verdicts = new Uint8Array(this.cells.map((values) => Number(values.some(meets))));
    const { places } = this;
    for (let slot = 0; slot < passes.length; slot++)
      passes[slot] = (passes[slot] ?? 0) & (verdicts[places[slot] ?? 0] ?? 0);
  }

  tally(among?: Selection): Map<Value, number> {
    const uses = new Uint32Array(this.cells.length);
    const { places } = this;
    for (let slot = 0; slot < places.length; slot++) {
      const place = places[slot] ?? 0;
      if (!among || among.passes[slot]) uses[place] = (uses[place] ?? 0) + 1;
    }
    const counts = new Map<Value, number>();
    uses.forEach((count, place) => {
      if (count === 0) return;
      for (const value of this.cells[place] ?? [])
        counts.set(value, (counts.get(value) ?? 0) + count);
    });
    return counts;
  }
}

/** Filters and tallies for one workspace. A field is read from disk the first time that it is used. */
export class Columns {
  readonly #loaded = new Map<Field, Column>();

  constructor(private readonly slots: Slots) {}

  /** Brings memory into step with a write that has been committed. */
  note(slot: number, document: IndexDocument | undefined): void {
    const cells = document ? cellsOf(document) : [];
    FILTERED_FIELDS.forEach((field, at) =>
      this.#loaded.get(field)?.set(slot, cells[at] ?? NO_VALUE),
    );
  }

  /** Undefined when nothing is ruled out. `only` is the slots of the filter's ids. */
  select({ keywords, ranges }: IndexFilter, only?: number[]): Selection | undefined {
    const tests = new Map<Field, (value: Value) => boolean>();
    for (const field of [...KEYWORD_FIELDS, ...LIST_FIELDS]) {
      const allowed = keywords[field] && new Set<Value>(keywords[field]);
      if (allowed) tests.set(field, (value) => allowed.has(value));
    }
    for (const field of NUMBER_FIELDS) {
      const { min = -Infinity, max = Infinity } = ranges[field] ?? {};
      if (ranges[field]) tests.set(field, (value) => Number(value) >= min && Number(value) <= max);
    }
    if (!only && tests.size === 0) return undefined;

    const passes = new Uint8Array(this.slots.next()).fill(only ? 0 : 1);
    for (const slot of only ?? []) passes[slot] = 1;
    for (const [field, meets] of tests) this.#column(field).narrow(passes, meets);
    if (only && tests.size === 0) return { passes, count: new Set(only).size };
    let count = 0;
    for (let slot = 0; slot < passes.length; slot++) count += passes[slot] ?? 0;
    return { passes, count };
  }

  /** Commonest first. */
  tally(field: Field, among?: Selection): [Value, number][] {
    return [...this.#column(field).tally(among)].sort((a, b) => b[1] - a[1]);
  }

  #column(field: Field): Column {
    const loaded = this.#loaded.get(field);
    if (loaded) return loaded;
    const column = new Column();
    this.slots.forEach(field, (slot, cell) => column.set(slot, cell));
    this.#loaded.set(field, column);
    return column;
  }
}
