import { withRoomFor } from './with-room-for';

const END = -1;

const blank = (length: number): Int32Array<ArrayBuffer> => new Int32Array(length).fill(END);

/** The slots of each group, as linked lists, so that finding them does not take a scan of all. */
export class Chains {
  /** For each group. */
  #first = blank(0);
  /** For each slot. */
  #next = blank(0);
  #previous = blank(0);

  add(group: number, slot: number): void {
    this.#first = withRoomFor(group, this.#first, blank);
    this.#next = withRoomFor(slot, this.#next, blank);
    this.#previous = withRoomFor(slot, this.#previous, blank);
    this.#join(group, slot, this.#first[group]);
    this.#join(group, END, slot);
  }

  remove(group: number, slot: number): void {
    this.#join(group, this.#previous[slot], this.#next[slot]);
  }

  /** Copies the marks of the group's slots, which are 1 or 0, and gives their sum. */
  copy(group: number, from: Uint8Array, to: Uint8Array): number {
    const next = this.#next;
    let sum = 0;
    for (let slot = this.#first[group] ?? END; slot !== END; slot = next[slot] ?? END)
      sum += to[slot] = from[slot] ?? 0;
    return sum;
  }

  #join(group: number, before = END, after = END): void {
    if (before === END) this.#first[group] = after;
    else this.#next[before] = after;
    if (after !== END) this.#previous[after] = before;
  }
}
