import type { TermQuery } from '#core/base/ports/search-index';
import { soughtWords, type SoughtWord } from '#core/base/terms';
import { isPart, type Code } from '#core/library/finding/codes';
import { partTerm, titleTerm } from '#core/library/finding/searched-text';
import type { Query } from './query';

/** "car" is no part of cardigan_01.jpg, so a file name's parts take a digit to reach. */
export function partsAsked({ squashed }: Query): Code[] {
  if (!isPart(squashed)) return [];
  const fields = /\d/.test(squashed)
    ? (['product_sku', 'filename'] as const)
    : (['product_sku'] as const);
  return fields.map((field) => ({ field, code: squashed }));
}

/**
 * What it says about an image that a lookup finds it: the query is its `exact` name, its `title` or
 * `part` of a code; it holds `all` the words, and perhaps someone has `given` them, even in its
 * `heading`; it holds `some` of them, or this `one`; or there is only a `hint`, which will do if no
 * text answers better.
 */
export type Showing =
  'exact' | 'title' | 'part' | 'all' | 'given' | 'heading' | 'some' | 'one' | 'hint';

export const HOLD_EVERY_WORD: Showing[] = ['exact', 'title', 'heading', 'given', 'all'];

export interface Lookup extends TermQuery {
  shows: Showing;
}

const MOST_SINGLE_WORDS = 12;

export const termsOf = (words: Iterable<SoughtWord>): string[][] =>
  [...words].flatMap(({ terms }) => terms);

/** The words of which it says something that an image holds only some. */
function tellingWords({ words }: Query): SoughtWord[] {
  return [...words.values()]
    .filter(({ weight }) => weight === 'telling')
    .slice(0, MOST_SINGLE_WORDS);
}

/** One shared word of a code, such as its prefix or "jpg", says nothing. */
export function anyWordLookup(query: Query, field: 'word' | 'unseen'): Lookup {
  const words = query.kind === 'code' ? [] : tellingWords(query);
  // A word must count once, however many pairs of characters it has.
  return {
    shows: 'some',
    field,
    terms: words.flatMap(({ terms }) => terms.slice(0, 1)),
    need: 'any',
  };
}

export function eachWordLookups(query: Query): Lookup[] {
  const words = query.words.size > 1 ? tellingWords(query) : [];
  return words.map(({ terms }) => ({ shows: 'one', field: 'word', terms, need: 'all' }));
}

function codeLookups({ text, words, cores }: Query): Lookup[] {
  const terms = termsOf(words.values());
  // Read as words, Studio54 is also Studio-54, and t_shirt is tshirt.
  const asWords = termsOf(soughtWords(text));
  const otherwise = asWords.join() === terms.join() ? [] : asWords;
  return [
    { shows: 'hint', field: 'word', terms, need: 'all' },
    { shows: 'hint', field: 'given', terms: termsOf(cores), need: 'all' },
    { shows: 'hint', field: 'heading', terms: otherwise, need: 'all' },
  ];
}

function proseLookups(query: Query): Lookup[] {
  const terms = termsOf(query.words.values());
  return [
    {
      shows: 'title',
      field: 'heading',
      terms: terms.length > 0 ? [titleTerm(query.text)] : [],
      need: 'all',
    },
    { shows: 'heading', field: 'heading', terms, need: 'all' },
    { shows: 'all', field: 'word', terms, need: 'all' },
    anyWordLookup(query, 'unseen'),
  ];
}

/** The ways in which an asset's text can answer a query. */
export function lookupsFor(query: Query): Lookup[] {
  // "ring" is in SPRING-01 by chance.
  const isPlainWord = /^\p{L}+$/u.test(query.text);
  const parts = partsAsked(query).map(partTerm);
  return [
    { shows: 'exact', field: 'name', terms: [query.name], need: 'all' },
    { shows: 'given', field: 'given', terms: termsOf(query.words.values()), need: 'all' },
    { shows: isPlainWord ? 'hint' : 'part', field: 'code', terms: parts, need: 'prefix' },
    ...(query.kind === 'code' ? codeLookups(query) : proseLookups(query)),
  ];
}
