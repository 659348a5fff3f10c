import type { Dice } from './dice';

export const FAULTY_PORTS = ['table', 'staging', 'images', 'index', 'queues', 'models'] as const;

/** The event sources are faulty too: the change feed, and the queues as they hand messages out. */
export const FAULT_SITES = [...FAULTY_PORTS, 'feed', 'messages'] as const;

/**
 * - `fails`: an error, and no effect
 * - `times out`: an error, and the effect lands all the same, perhaps after the error
 * - `twice`: the effect lands again, after others have had their turn
 * - `out of order`: it is held back while later ones overtake it
 */
export const FAULT_KINDS = ['fails', 'times out', 'twice', 'out of order'] as const;

export type FaultSite = (typeof FAULT_SITES)[number];
export type FaultKind = (typeof FAULT_KINDS)[number];

export class InjectedError extends Error {}

/** Decides what goes wrong, and keeps a record of what did. */
export class Faults {
  /** As "images times out". */
  readonly fired = new Set<string>();
  stopped = false;
  readonly #turns: Record<string, number> = {};
  readonly #severity: number;

  constructor(private readonly dice: Dice) {
    this.#severity = 0.5 + dice.fraction();
  }

  /** A site takes the kinds in turn, so that a short run meets them all. */
  draw(site: FaultSite, likelihood: number): FaultKind | undefined {
    if (this.stopped || !this.dice.chance(likelihood * this.#severity)) return undefined;
    this.#turns[site] = (this.#turns[site] ?? this.dice.below(FAULT_KINDS.length)) + 1;
    return FAULT_KINDS[this.#turns[site] % FAULT_KINDS.length];
  }

  note(site: FaultSite, kind: FaultKind) {
    this.fired.add(`${site} ${kind}`);
  }
}
