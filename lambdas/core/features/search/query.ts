import { COLOR_NAMES, type ColorName } from '#contract/colors';
import { hasImageExtension } from '#contract/file-types';
import { lacksSpaces } from '#core/base/pieces';
import { soughtWords, type SoughtWord } from '#core/base/terms';
import { queryWords, squash, stemOf, wordsOf } from '#core/base/words';
import { nameFrom } from '#core/library/finding/codes';
import { translate } from './translate';

/** What a person typed, taken apart. */
export interface Query {
  text: string;
  /** Its colours and garments, if they were named in another language. */
  english?: string;
  /** What the model is asked. */
  meant: string;
  /** The words but for filler, by their stems. */
  words: Map<string, SoughtWord>;
  colors: ColorName[];
  /** All of it, as a whole name and as part of a code. */
  name: string;
  squashed: string;
  /** A code is written like a SKU or a file name, so what it might mean is beside the point. */
  kind: 'code' | 'keywords' | 'sentence';
  /** A code's words such as MB04: a file is often named for only that much of a SKU. */
  cores: SoughtWord[];
}

const QUOTE = /["“”„]/;
const CORE = /^\p{L}+\d\d/u;

/** Where a script has no spaces, a number among several of its words is part of a phrase. */
function isWrittenAsCode(text: string): boolean {
  if (/\s/.test(text)) return false;
  if (text.includes('_') || hasImageExtension(text)) return true;
  if (!/\d\d/.test(text)) return false;
  return soughtWords(text).filter(({ word }) => lacksSpaces(word)).length < 2;
}

/** "red tank top", "a red jacket" and 赤いジャケット are keywords; "a dog is running uphill" is a sentence. */
function kindOfProse(text: string, sought: SoughtWord[]): 'keywords' | 'sentence' {
  const isUnspaced = lacksSpaces(text);
  const { length } = isUnspaced ? sought : queryWords(text);
  if (length > 1 && /[.?!。？！]$/.test(text)) return 'sentence';
  const hasFiller = !isUnspaced && wordsOf(text).length > length;
  return length > (hasFiller ? 2 : 4) ? 'sentence' : 'keywords';
}

/** All of them, if there is nothing but filler. */
function worthFinding(sought: SoughtWord[]): Query['words'] {
  const telling = sought.filter(({ weight }) => weight !== 'filler');
  return new Map((telling.length > 0 ? telling : sought).map((each) => [stemOf(each.word), each]));
}

/** The white of "white background" is no colour of the product. */
function colorsIn(words: string[]): ColorName[] {
  const stems = words.map(stemOf).filter((_, at) => words[at + 1] !== 'background');
  return COLOR_NAMES.filter((color) => stems.includes(stemOf(color)));
}

export function parseQuery(text: string): Query {
  const isCode = isWrittenAsCode(text);
  const typed = soughtWords(text, isCode);
  const translation = isCode || QUOTE.test(text) ? undefined : translate(text, typed);
  const english = translation?.english.join(' ');
  const kind = isCode ? 'code' : translation?.isWhole ? 'keywords' : kindOfProse(text, typed);
  const read = kind === 'keywords' ? translation : undefined;
  return {
    text,
    english: read && english,
    meant: (read?.isWhole && english) || text.split(QUOTE).join(''),
    words: worthFinding(read?.words ?? typed),
    colors: colorsIn([...typed.map(({ word }) => word), ...(read?.english ?? [])]),
    name: nameFrom(text),
    squashed: squash(text),
    kind,
    cores: isCode ? typed.filter(({ word }) => CORE.test(word)) : [],
  };
}
