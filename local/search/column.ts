const NO_DOCUMENT = 0;

/** Leaves room to grow, so that appending is cheap. */
function withRoomFor<Cells extends Uint32Array | Float64Array>(
  slot: number,
  cells: Cells,
  blank: (length: number) => Cells,
): Cells {
  if (slot < cells.length) return cells;
  const larger = blank(2 * slot + 1);
  larger.set(cells);
  return larger;
}

/** A field of keywords, for every slot. A cell is a JSON list, and each distinct one is held once. */
export class KeywordColumn {
  /** For each slot, its place in `#cells`. */
  #places = new Uint32Array(0);
  readonly #cells: string[][] = [[], []];
  readonly #placeOf = new Map([['[]', 1]]);

  /** No document has had a value since it was loaded. */
  get isBlank(): boolean {
    return this.#placeOf.size === 1;
  }

  /** Without a cell, the slot has no document. */
  set(slot: number, cell?: string): void {
    let place = cell === undefined ? NO_DOCUMENT : this.#placeOf.get(cell);
    if (place === undefined && cell !== undefined) {
      place = this.#cells.push(JSON.parse(cell) as string[]) - 1;
      this.#placeOf.set(cell, place);
    }
    this.#places = withRoomFor(slot, this.#places, (length) => new Uint32Array(length));
    this.#places[slot] = place ?? NO_DOCUMENT;
  }

  /** Clears the slots with no document whose values meet the test. */
  narrow(passes: Uint8Array, meets: (values: string[]) => boolean): void {
    const verdicts = new Uint8Array(this.#cells.map((values) => Number(meets(values))));
    verdicts[NO_DOCUMENT] = 0;
    const places = this.#places;
    for (let slot = 0; slot < passes.length; slot++)
      passes[slot] = (passes[slot] ?? 0) & (verdicts[places[slot] ?? NO_DOCUMENT] ?? 0);
  }

  tally(passes?: Uint8Array): Map<string, number> {
    const uses = new Uint32Array(this.#cells.length);
    const places = this.#places;
    for (let slot = 0; slot < places.length; slot++) {
      const place = places[slot] ?? NO_DOCUMENT;
      if (!passes || passes[slot]) uses[place] = (uses[place] ?? 0) + 1;
    }
    const counts = new Map<string, number>();
    uses.forEach((count, place) => {
      if (count === 0) return;
      for (const value of this.#cells[place] ?? [])
        counts.set(value, (counts.get(value) ?? 0) + count);
    });
    return counts;
  }
}

/** A field of numbers, for every slot. NaN stands for none, and lies in no range. */
export class NumberColumn {
  #values = new Float64Array(0);

  set(slot: number, cell = ''): void {
    this.#values = withRoomFor(slot, this.#values, (length) => new Float64Array(length).fill(NaN));
    this.#values[slot] = cell === '' ? NaN : Number(cell);
  }

  narrow(passes: Uint8Array, min = -Infinity, max = Infinity): void {
    const values = this.#values;
    for (let slot = 0; slot < passes.length; slot++) {
      const value = values[slot] ?? NaN;
      if (!(value >= min && value <= max)) passes[slot] = 0;
    }
  }
}
