import type { AssetRecord } from '../assets/asset-record';
import type { IndexDocument, TermQuery } from '../ports/search-index';
import { namesOf, partsOf, SHORTEST_PART, startOf, type Code } from './codes';
import type { Query } from './query';
import { searchedText, type SearchedText } from './searched-text';

const distinct = (terms: string[]): string[] => [...new Set(terms)];
const stemsOf = (texts: SearchedText[]): string[] =>
  distinct(texts.flatMap(({ stems }) => [...stems]));
const partTerm = ({ field, code }: Code): string => field.charAt(0) + code;

/** What the index holds of an asset's text. */
export function termsOf(asset: AssetRecord, hasVector: boolean): IndexDocument['terms'] {
  const texts = searchedText(asset);
  const word = stemsOf(texts);
  return {
    name: distinct(namesOf(asset).map(({ code }) => code)),
    code: distinct(partsOf(asset).map(partTerm)),
    given: stemsOf(texts.filter(({ given }) => given)),
    word,
    // Words are all there is to find these by, so that even a few of a query's count.
    unseen: hasVector ? [] : word,
  };
}

/** "car" is no part of cardigan_01.jpg, so a file name's parts take a digit to reach. */
export function partsAsked({ squashed }: Query): Code[] {
  if (squashed.length < SHORTEST_PART) return [];
  const fields = /\d/.test(squashed)
    ? (['product_sku', 'filename'] as const)
    : (['product_sku'] as const);
  return fields.map((field) => ({ field, code: startOf(squashed) }));
}

export type Lookup = 'exact' | 'given' | 'part' | 'core' | 'all' | 'some';

export function anyWordLookup({ words }: Query, field: 'word' | 'unseen'): [Lookup, TermQuery] {
  return ['some', { field, terms: [...words.keys()], need: 'any' }];
}

/** The ways in which an asset's text can answer a query. */
export function lookupsFor(query: Query): [Lookup, TermQuery][] {
  const stems = [...query.words.keys()];
  return [
    ['exact', { field: 'name', terms: [query.squashed], need: 'all' }],
    ['given', { field: 'given', terms: stems, need: 'all' }],
    ['part', { field: 'code', terms: partsAsked(query).map(partTerm), need: 'prefix' }],
    ['core', { field: 'given', terms: query.cores, need: 'all' }],
    ['all', { field: 'word', terms: stems, need: 'all' }],
    anyWordLookup(query, 'unseen'),
  ];
}
