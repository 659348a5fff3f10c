import { createHash } from 'node:crypto';

/** Every choice of a run comes from here, so that its seed replays it. */
export class Dice {
  #throws = 0;

  constructor(private readonly seed: number | string) {}

  /** From 0 up to, but not including, 1. */
  fraction() {
    const digest = createHash('sha256').update(`${this.seed} ${this.#throws++}`).digest();
    return digest.readUInt32BE() / 2 ** 32;
  }

  chance(probability: number) {
    return this.fraction() < probability;
  }

  below(limit: number) {
    return Math.floor(this.fraction() * limit);
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  /** Favours the last few, which are those that other work is still busy with. */
  recent<Item>(items: readonly Item[]): Item | undefined {
    return this.pick(this.chance(0.6) ? items.slice(-2) : items);
  }

  weighted<Name extends string>(weights: Record<Name, number>): Name | undefined {
    const entries = Object.entries(weights) as [Name, number][];
    let left = this.fraction() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    return entries.find(([, weight]) => (left -= weight) < 0)?.[0];
  }
}
