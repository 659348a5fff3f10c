import {
  TERM_FIELDS,
  type IndexDocument,
  type TermField,
  type TermQuery,
} from '#core/ports/search-index';
import type { Database, SqlValue } from '../sqlite/database';
import { selectedSql, type Selection } from './columns';
import { slotIn, type Slots } from './slots';

/** It keeps only which documents have a token. */
export const TERMS_SCHEMA = `
  CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (
    tokens, content = '', contentless_delete = 1, detail = none, tokenize = ascii
  );
  CREATE VIRTUAL TABLE IF NOT EXISTS postings USING fts5vocab (terms, instance)`;

/** A term or a prefix may be in a million documents. No more than this many of them are read. */
const MOST_POSTINGS = 2000;
const PAST_EVERY_CHARACTER = '\u{10ffff}';

const either = (tokens: string[]): string =>
  `(${tokens.map((token) => `"${token}"`).join(' OR ')})`;
const each = (tokens: string[]): string => tokens.map((token) => `"${token}"`).join(' AND ');

/** Which of a workspace's documents have which terms. */
export class StoredTerms {
  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
  ) {}

  add(slot: number, terms: IndexDocument['terms']): void {
    const tokens = TERM_FIELDS.flatMap((field) => this.#tokens(field, terms[field])).join(' ');
    const sql = 'INSERT INTO terms (rowid, tokens) VALUES (CAST(? AS INTEGER), ?)';
    this.database.run(sql, this.slots.row(slot), tokens);
  }

  remove(slot: number): void {
    this.database.run('DELETE FROM terms WHERE rowid = CAST(? AS INTEGER)', this.slots.row(slot));
  }

  matching({ field, terms, need }: TermQuery, limit: number, among?: Selection): number[] {
    const tokens = [...new Set(this.#tokens(field, terms))];
    switch (need) {
      case 'all':
        return this.#newest(each(tokens), limit, among);
      case 'any':
        return this.#ranked(tokens, limit, among);
      case 'prefix':
        return this.#starting(tokens, limit, among);
    }
  }

  /** A token names its workspace and field, so that a look-up never wades through another's. */
  #tokens(field: TermField, terms: string[]): string[] {
    const prefix = `${this.slots.workspace}${field.charAt(0)}`;
    return terms.map((term) => prefix + term.replace(/[^0-9a-z\x80-\uffff]/g, ''));
  }

  #newest(match: string, limit: number, among?: Selection): number[] {
    const [selected, ...values] = selectedSql('rowid', among);
    return this.#slots(
      `SELECT rowid AS number FROM terms WHERE terms MATCH ? AND ${selected} ORDER BY rowid DESC LIMIT ?`,
      match,
      ...values,
      limit,
    );
  }

  /** FTS5's own prefix query merges every match before it gives the first. */
  #starting(tokens: string[], limit: number, among?: Selection): number[] {
    const [selected, ...values] = selectedSql('doc', among);
    const found = tokens.flatMap((token) =>
      this.#slots(
        `SELECT doc AS number FROM postings WHERE term >= ? AND term <= ? AND ${selected} LIMIT ?`,
        token,
        token + PAST_EVERY_CHARACTER,
        ...values,
        Math.max(limit, MOST_POSTINGS),
      ),
    );
    return [...new Set(found)].sort((a, b) => b - a).slice(0, limit);
  }

  /**
   * A document scores the rarity of each term that it has. Of a common term's documents, only the
   * newest are read, with those that have a rare term too and those that have every term.
   */
  #ranked(tokens: string[], limit: number, among?: Selection): number[] {
    const most = Math.max(limit, MOST_POSTINGS);
    const lists = tokens
      .map((token) => ({ token, slots: this.#newest(each([token]), most, among) }))
      .filter(({ slots }) => slots.length > 0);
    const common = lists.filter(({ slots }) => slots.length === most);
    const rare = lists.filter((list) => !common.includes(list)).map(({ token }) => token);
    const withEvery =
      common.length > 1 ? this.#newest(each(common.map(({ token }) => token)), limit, among) : [];

    const end = this.slots.next();
    const scores = new Map<number, number>();
    for (const { token, slots } of lists) {
      const isCut = slots.length === most;
      const slotsSearched = isCut ? end - (slots.at(-1) ?? 0) : end;
      const rarity = Math.log(1 + slotsSearched / slots.length);
      const withRare =
        isCut && rare.length > 0
          ? this.#newest(`${each([token])} AND ${either(rare)}`, most, among)
          : [];
      for (const slot of isCut ? new Set([...slots, ...withRare, ...withEvery]) : slots)
        scores.set(slot, (scores.get(slot) ?? 0) + rarity);
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1] || b[0] - a[0])
      .slice(0, limit)
      .map(([slot]) => slot);
  }

  #slots(numbers: string, ...values: SqlValue[]): number[] {
    const sql = `SELECT json_group_array(${slotIn('number')}) AS slots FROM (${numbers})`;
    return JSON.parse(
      this.database.get<{ slots: string }>(sql, ...values)?.slots ?? '[]',
    ) as number[];
  }
}
