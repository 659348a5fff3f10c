/** Searches by one caller that lie closer than this may be one search, being typed. */
const TYPING_MS = 15_000;

export interface Typed {
  query: string;
  at: number;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * Whether `search` was only a stage on the way to `other`, or on the way back from it. A cut
 * between words counts only for a person: one key may be serving many shoppers at once.
 */
export function isHalfTyped(search: Typed, other: Typed, byKey: boolean): boolean {
  const next = other.query[search.query.length];
  if (next === undefined || !other.query.startsWith(search.query)) return false;
  if (Math.abs(other.at - search.at) > TYPING_MS) return false;
  return WORD_CHARACTER.test(next) || (!byKey && other.at >= search.at);
}
