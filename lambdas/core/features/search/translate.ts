import type { SoughtWord } from '#core/base/terms';
import { squash, stemOf } from '#core/base/words';
import { COLORS, GLOSSARIES } from './glossary';

export interface Translation {
  /** The same words, which a text now holds in either language. */
  words: SoughtWord[];
  /** The English of those that the glossary has, colours first. */
  english: string[];
  /** That is all of the query, and beyond doubt. A lone Rock may be either. */
  isWhole: boolean;
}

/** "sac à dos" is three, and so may a Chinese word be once it is split. */
const LONGEST_ENTRY = 4;
const LONGEST_QUERY = 8;

/** These are English, unless written as a German noun, or in the French order of `robe rose`. */
const ALSO_ENGLISH = /^(hose|hut|mantel|mauve|pull|robe|rock|rose|sac|short|sweat|violet)s?$/;
const GERMAN_NOUN = /\b(Hose|Hut|Mantel|Rock)\b/;
/** Beside a word that is no garment, or alone with a capital, these are names: pinot noir, Braun. */
const ALSO_A_NAME = /^(blanco?|braun|noir|rosa|rot|schwarz|weiss)$/;

const termOf = (text: string): string => stemOf(squash(text));

/** The words that make one entry of a glossary, or a word that it lacks. */
interface Phrase {
  words: SoughtWord[];
  text: string;
  english?: string;
}

function phrasesOf(words: SoughtWord[], englishOf: (word: string) => string | undefined): Phrase[] {
  const starts = words.slice(0, LONGEST_ENTRY).map((_, last) => {
    const start = words.slice(0, last + 1);
    const text = start.map(({ word }) => word).join('');
    return { words: start, text, english: englishOf(text) };
  });
  const first = starts.findLast(({ english }) => english !== undefined) ?? starts[0];
  return first ? [first, ...phrasesOf(words.slice(first.words.length), englishOf)] : [];
}

function inEitherLanguage({ words, text, english }: Phrase): SoughtWord[] {
  if (english === undefined) return words;
  const own = words.filter(({ weight }) => weight !== 'filler').flatMap(({ terms }) => terms);
  const terms = own.map((choices) => [...choices, termOf(english)]);
  return english === '' ? [] : [{ word: text, terms, weight: 'telling' }];
}

const isColor = ({ english = '' }: Phrase): boolean => english in COLORS;

function isForeign(phrases: Phrase[], query: string): boolean {
  const isWhole = phrases.every(({ english }) => english !== undefined);
  const hasGoods = phrases.some((phrase) => phrase.english && !isColor(phrase));
  const isForeignOrder = hasGoods && phrases.slice(-1).every(isColor);
  return phrases.some(({ text, english }) => {
    if (!english || termOf(english) === stemOf(text)) return false;
    if (ALSO_ENGLISH.test(text)) return isWhole && (isForeignOrder || GERMAN_NOUN.test(query));
    return !ALSO_A_NAME.test(text) || hasGoods || (isWhole && query === query.toLowerCase());
  });
}

/** Reads colours and garments in whichever language explains the most of a few words. */
export function translate(query: string, words: SoughtWord[]): Translation | undefined {
  if (words.length > LONGEST_QUERY) return undefined;
  const unknown = (phrases: Phrase[]): number =>
    phrases.filter(({ english }) => english === undefined).length;
  const [phrases] = GLOSSARIES.map((englishOf) => phrasesOf(words, englishOf))
    .filter((each) => isForeign(each, query))
    .sort((one, other) => unknown(one) - unknown(other) || one.length - other.length);
  if (!phrases) return undefined;

  const english = phrases.flatMap((phrase) => phrase.english || []);
  return {
    words: phrases.flatMap(inEitherLanguage),
    english: english.sort((one, other) => Number(other in COLORS) - Number(one in COLORS)),
    isWhole: unknown(phrases) === 0 && !ALSO_ENGLISH.test(query.toLowerCase()),
  };
}
