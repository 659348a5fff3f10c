/** Slots, as a bit for each. */
export class SlotSet {
  static of(slots: number[]): SlotSet {
    const set = new SlotSet();
    set.#makeRoom(slots.at(-1) ?? -1);
    for (const slot of slots) set.add(slot);
    return set;
  }

  #bits = new Int32Array(0);

  add(slot: number): void {
    this.#makeRoom(slot);
    this.#bits[slot >> 5] = (this.#bits[slot >> 5] ?? 0) | (1 << (slot & 31));
  }

  delete(slot: number): void {
    const bits = this.#bits[slot >> 5];
    if (bits) this.#bits[slot >> 5] = bits & ~(1 << (slot & 31));
  }

  count(): number {
    let count = 0;
    for (let at = 0; at < this.#bits.length; at++)
      for (let bits = this.#bits[at] ?? 0; bits !== 0; bits &= bits - 1) count++;
    return count;
  }

  isEmpty(): boolean {
    for (let at = 0; at < this.#bits.length; at++) if (this.#bits[at] !== 0) return false;
    return true;
  }

  and(other: SlotSet): SlotSet {
    const both = new SlotSet();
    const [bits, others] = [this.#bits.slice(0, other.#bits.length), other.#bits];
    for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] ?? 0) & (others[at] ?? 0);
    both.#bits = bits;
    return both;
  }

  less(other: SlotSet): SlotSet {
    const rest = new SlotSet();
    rest.#bits = this.#bits.map((bits, at) => bits & ~(other.#bits[at] ?? 0));
    return rest;
  }

  or(other: SlotSet): SlotSet {
    const [longer, shorter] =
      this.#bits.length < other.#bits.length ? [other, this] : [this, other];
    if (shorter.#bits.length === 0) return longer;
    const either = new SlotSet();
    const [bits, others] = [longer.#bits.slice(), shorter.#bits];
    for (let at = 0; at < others.length; at++) bits[at] = (bits[at] ?? 0) | (others[at] ?? 0);
    either.#bits = bits;
    return either;
  }

  /** Leaves a 1 in `passes` only for its own slots, or only for the others. Gives how many are left. */
  sift(passes: Uint8Array, keep: 'own' | 'others'): number {
    const [bits, flip] = [this.#bits, keep === 'own' ? 0 : 1];
    let left = 0;
    for (let slot = 0; slot < passes.length; slot++)
      left += passes[slot] = (passes[slot] ?? 0) & (((bits[slot >> 5] ?? 0) >> (slot & 31)) ^ flip);
    return left;
  }

  /** Adds to the score of each of its slots. */
  addTo(scores: Uint16Array, amount: number): void {
    for (let at = 0; at < this.#bits.length; at++) {
      for (let bits = this.#bits[at] ?? 0; bits !== 0; bits &= bits - 1) {
        const slot = 32 * at + 31 - Math.clz32(bits & -bits);
        scores[slot] = (scores[slot] ?? 0) + amount;
      }
    }
  }

  /** Highest first. `passes` has a 1 for each slot that may be given. */
  newest(limit: number, passes?: Uint8Array): number[] {
    const slots: number[] = [];
    for (let at = this.#bits.length - 1; at >= 0 && slots.length < limit; at--) {
      for (let bits = this.#bits[at] ?? 0; bits !== 0;) {
        const bit = 31 - Math.clz32(bits);
        bits ^= 1 << bit;
        if (!passes || passes[32 * at + bit] === 1) slots.push(32 * at + bit);
      }
    }
    return slots.slice(0, limit);
  }

  #makeRoom(slot: number): void {
    if (slot >> 5 < this.#bits.length) return;
    const larger = new Int32Array(Math.ceil(1.1 * (slot >> 5)) + 1);
    larger.set(this.#bits);
    this.#bits = larger;
  }
}
