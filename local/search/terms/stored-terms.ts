import {
  choicesOf,
  TERM_FIELDS,
  TERM_SCORE,
  type IndexDocument,
  type TermField,
  type TermQuery,
} from '#core/base/ports/search-index';
import type { Database } from '../../sqlite/database';
import type { Selection } from '../columns';
import type { Slots } from '../slots';
import { Postings } from './postings';
import { SlotSet } from './slot-set';

/** A prefix may be in a million documents. No more than this many of them are read. */
const MOST_POSTINGS = 2000;
/** Scores are whole numbers, so that they sort by counting. A rarity is rounded to one in so many. */
const RARITY_STEPS = 8;

/** Which of a workspace's documents have which terms. */
export class StoredTerms {
  readonly #postings: Postings;

  constructor(
    database: Database,
    private readonly slots: Slots,
  ) {
    this.#postings = new Postings(database, slots);
  }

  add(slot: number, terms: IndexDocument['terms']): void {
    this.#postings.add(slot, this.#allTokens(terms));
  }

  remove(slot: number): void {
    this.#postings.remove(slot);
  }

  /** Brings memory into step with a write that has been committed. */
  note(slot: number, terms: IndexDocument['terms'] | undefined): void {
    this.#postings.note(slot, terms ? this.#allTokens(terms) : []);
  }

  /** Names and codes are seldom common, and are by far the most to go through. */
  load(): void {
    for (const field of ['heading', 'given', 'word', 'unseen'] as const)
      this.#postings.load(this.#prefix(field));
  }

  matching(query: TermQuery, limit: number, among?: Selection): number[] {
    switch (query.need) {
      case 'all':
        return this.holders(query).newest(limit, among?.passes);
      case 'any':
        return this.#ranked(this.#choices(query), limit, among);
      case 'prefix':
        return this.#starting(this.#choices(query).flat(), limit, among);
    }
  }

  /** All that match. The caller must leave the set as it is. */
  holders(query: TermQuery): SlotSet {
    const choices = this.#choices(query);
    switch (query.need) {
      case 'all':
        return this.#postings.holdersOfAll(choices);
      case 'any':
        return this.#postings.holdersOfAny(choices.flat());
      case 'prefix':
        return SlotSet.of(this.#starting(choices.flat(), this.slots.next()));
    }
  }

  #choices(query: TermQuery): string[][] {
    return choicesOf(query).map((terms) => this.#tokens(query.field, terms));
  }

  /** A token names its workspace and field, so that a look-up never wades through another's. */
  #prefix(field: TermField): string {
    return `${this.slots.workspace}${field.charAt(0)}`;
  }

  #tokens(field: TermField, terms: string[]): string[] {
    return terms.map((term) => this.#prefix(field) + term.replace(/[^0-9a-z\x80-\uffff]/g, ''));
  }

  #allTokens(terms: IndexDocument['terms']): string[] {
    return TERM_FIELDS.flatMap((field) => this.#tokens(field, terms[field]));
  }

  #starting(tokens: string[], limit: number, among?: Selection): number[] {
    const most = Math.max(limit, MOST_POSTINGS);
    const found = tokens.flatMap((token) => this.#postings.starting(token, most, among));
    return [...new Set(found)].sort((a, b) => b - a).slice(0, limit);
  }

  /** Of two documents with the same score, the newer comes first. */
  #ranked(choices: string[][], limit: number, among?: Selection): number[] {
    const sets = choices
      .map((tokens) => this.#postings.holdersOfAny(tokens))
      .filter((set) => !set.isEmpty());
    if (sets.length === 0) return [];

    const scores = new Uint16Array(this.slots.next());
    for (const set of sets) {
      const rarity = Math.log(1 + scores.length / set.count());
      set.addTo(scores, Math.round(RARITY_STEPS * (TERM_SCORE + rarity)));
    }

    const byScore: number[][] = [];
    for (let slot = scores.length - 1; slot >= 0; slot--) {
      const score = scores[slot] ?? 0;
      if (score === 0 || (among && among.passes[slot] !== 1)) continue;
      const equals = (byScore[score] ??= []);
      if (equals.length < limit) equals.push(slot);
    }
    return byScore.reverse().flat().slice(0, limit);
  }
}
