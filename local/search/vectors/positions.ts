/** Packs the slots that have a vector into positions from 0, with no gaps. */
export class Positions {
  /** The slot at each position. */
  readonly slots: number[] = [];
  readonly #positions = new Map<number, number>();

  /** Of the slots that have one. */
  of(slots: number[]): number[] {
    return slots
      .map((slot) => this.#positions.get(slot))
      .filter((position) => position !== undefined);
  }

  /** The slot's position, which is the next one if it had none. */
  take(slot: number): number {
    const position = this.#positions.get(slot) ?? this.slots.push(slot) - 1;
    this.#positions.set(slot, position);
    return position;
  }

  /** Gives the position that the slot had, which the last one now takes. */
  release(slot: number): number | undefined {
    const position = this.#positions.get(slot);
    if (position === undefined) return undefined;
    const last = this.slots.at(-1) ?? slot;
    this.slots[position] = last;
    this.slots.pop();
    this.#positions.set(last, position);
    this.#positions.delete(slot);
    return position;
  }
}
