import type { Database, SqlValue } from '../../sqlite/database';
import { selectedSql, type Selection } from '../columns';
import { slotIn, type Slots } from '../slots';
import { SlotSet } from './slot-set';

/** It keeps only which documents have a token. */
export const POSTINGS_SCHEMA = `
  CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (
    tokens, content = '', contentless_delete = 1, detail = none, tokenize = ascii
  );
  CREATE VIRTUAL TABLE IF NOT EXISTS postings USING fts5vocab (terms, instance);
  CREATE VIRTUAL TABLE IF NOT EXISTS posting_counts USING fts5vocab (terms, row)`;

/**
 * A token is common if one document in so many has it, and at least so many do. Its bits then take
 * 16 bytes or less for each, and any other token is read in about a millisecond at most.
 */
const COMMON = { oneIn: 128, atLeast: 1000 };

const STARTS_WITH = 'term >= ? AND term <= ?';
const boundsOf = (prefix: string): string[] => [prefix, `${prefix}\u{10ffff}`];

/** Which of a workspace's documents have a token: all in FTS5, and the common ones in memory too. */
export class Postings {
  readonly #common = new Map<string, SlotSet>();

  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
  ) {}

  add(slot: number, tokens: string[]): void {
    const sql = 'INSERT INTO terms (rowid, tokens) VALUES (CAST(? AS INTEGER), ?)';
    this.database.run(sql, this.slots.row(slot), tokens.join(' '));
  }

  remove(slot: number): void {
    this.database.run('DELETE FROM terms WHERE rowid = CAST(? AS INTEGER)', this.slots.row(slot));
  }

  /** Brings memory into step with a write that has been committed. */
  note(slot: number, tokens: string[]): void {
    for (const holders of this.#common.values()) holders.delete(slot);
    for (const token of tokens) this.#common.get(token)?.add(slot);
  }

  /** Reads the common tokens that start so, which the first search for each would otherwise do. */
  load(prefix: string): void {
    const sql = `SELECT term FROM posting_counts WHERE ${STARTS_WITH} AND doc >= ?`;
    const rows = this.database.all<{ term: string }>(sql, ...boundsOf(prefix), this.#commonFrom());
    for (const { term } of rows) this.holders(term);
  }

  /** The caller must leave the set as it is. */
  holders(token: string): SlotSet {
    const known = this.#common.get(token);
    if (known) return known;
    const slots = this.#slots(
      'SELECT rowid AS number FROM terms WHERE terms MATCH ?',
      `"${token}"`,
    );
    const holders = SlotSet.of(slots);
    if (slots.length >= this.#commonFrom()) this.#common.set(token, holders);
    return holders;
  }

  holdersOfAny(tokens: string[]): SlotSet {
    return tokens.reduce((some, token) => some.or(this.holders(token)), new SlotSet());
  }

  /** Those with a token from each list. */
  holdersOfAll(lists: string[][]): SlotSet {
    const isCommon = (tokens: string[]): boolean => tokens.some((token) => this.#common.has(token));
    let left: SlotSet | undefined;
    for (const tokens of lists.toSorted((a, b) => Number(isCommon(b)) - Number(isCommon(a)))) {
      const holders = this.holdersOfAny(tokens);
      left = left?.and(holders) ?? holders;
      if (left.isEmpty()) break;
    }
    return left ?? new SlotSet();
  }

  /** In no order. FTS5's own prefix query merges every match before it gives the first. */
  starting(prefix: string, limit: number, among?: Selection): number[] {
    const [selected, ...values] = selectedSql('doc', among);
    const sql = `SELECT DISTINCT doc AS number FROM postings WHERE ${STARTS_WITH} AND ${selected} LIMIT ?`;
    return this.#slots(sql, ...boundsOf(prefix), ...values, limit);
  }

  #commonFrom(): number {
    return Math.max(COMMON.atLeast, this.slots.next() / COMMON.oneIn);
  }

  #slots(numbers: string, ...values: SqlValue[]): number[] {
    const sql = `SELECT json_group_array(${slotIn('number')}) AS slots FROM (${numbers})`;
    return JSON.parse(
      this.database.get<{ slots: string }>(sql, ...values)?.slots ?? '[]',
    ) as number[];
  }
}
