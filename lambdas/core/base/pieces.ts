import { isAscii, isFiller } from './words';

/** A word, a part of one such as the Sale of SummerSale, or a run of characters. */
export interface Piece {
  /** In lower case, with its accents. */
  text: string;
  /** What stands between it and the piece before. */
  gap: string;
  /** It carries on the word that the piece before is part of. */
  continues: boolean;
  /** Chinese, Japanese or Korean, where any character can begin a word. */
  isRun: boolean;
}

/** The pieces from `start` up to `end`, which people also write as one word. */
export interface Compound {
  start: number;
  end: number;
  text: string;
}

const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー〆]`;
const WORD = new RegExp(
  String.raw`([${CJK}&&[\p{L}\p{N}]]+|[[\p{L}\p{N}]--${CJK}][[\p{L}\p{N}\p{M}]--${CJK}]*)`,
  'v',
);
const ASCII_WORD = /([A-Za-z0-9]+)/;
const RUN = new RegExp(CJK, 'u');
/** Alphabets without spaces, whose letters say too little to be looked up one or two at a time. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Unicode folds these into letters, which would become part of the name before them. */
const LEGAL_MARK = /[™℠ⒸⓇ🅪🅫]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** summer|Sale, XML|File, Name|07 and 07|Name. Fewer letters beside a number are a code: MH01. */
const SEAM =
  /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{3})(?=\p{N})|(?<=\p{N})(?=\p{L}{3})/u;
const SEAMLESS = /^(?:[A-Z]?[a-z]+|\d+)$/;
const HASH = /[\da-f]{12}/i;
const HEXADECIMAL = /^[\da-f]+$/i;

const HYPHEN = /^[-‐–]$/;
const APOSTROPHE = /^['’]$/;
/** Up to here a text is taken for a name. Joining every two words of prose would double the index. */
const LONGEST_NAME = 10;

let segmenter: Intl.Segmenter | undefined;

/** By the platform's dictionaries, in which the vowel AM is one character and not its folded two. */
export function dictionaryWords(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const segments = segmenter.segment(text.replaceAll('\u0e4d\u0e32', '\u0e33'));
  return Array.from(segments, ({ segment }) => segment);
}

export function lacksSpaces(text: string): boolean {
  return RUN.test(text) || UNSPACED.test(text);
}

/** A hash or a random id stays whole, since it spells "bed" or "Cat" only by chance. */
function partsOf(word: string, text: string): string[] {
  if (SEAMLESS.test(word) || (HEXADECIMAL.test(word) && HASH.test(text))) return [word];
  if (UNSPACED.test(word)) return dictionaryWords(word);
  const parts = word.split(SEAM);
  return parts.length > 3 && word.length < 3 * parts.length ? [word] : parts;
}

/** The words of a code are not taken apart. */
export function piecesOf(text: string, isCode = false): Piece[] {
  const ascii = isAscii(text);
  const gapsAndWords = ascii
    ? text.split(ASCII_WORD)
    : text.replace(LEGAL_MARK, ' ').replace(INVISIBLE, '').normalize('NFKC').split(WORD);
  const pieces: Piece[] = [];
  for (let at = 1; at < gapsAndWords.length; at += 2) {
    const word = gapsAndWords[at] ?? '';
    const isRun = !ascii && RUN.test(word);
    (isCode || isRun ? [word] : partsOf(word, text)).forEach((part, nth) => {
      const gap = nth > 0 ? '' : (gapsAndWords[at - 1] ?? '');
      pieces.push({ text: part.toLowerCase(), gap, continues: nth > 0, isRun });
    });
  }
  return pieces;
}

function mayBeOneWord(first: Piece, second: Piece, inName: boolean): boolean {
  const { gap } = second;
  if (second.continues) return true;
  if (gap.length !== 1 || first.isRun || second.isRun) return false;
  const isLetter = first.text.length === 1;
  if (gap === ' ' && !isLetter && !inName) return false;

  const hasFiller = isFiller(first.text) || isFiller(second.text);
  const numbers = [first, second].filter(({ text }) => /\d/.test(text)).length;
  // Joined by a sign, it is a code, and codes have rules of their own.
  if (numbers > 0) return numbers === 1 && gap === ' ' && inName && !hasFiller;
  if (APOSTROPHE.test(gap)) return true;
  // "Men's top" holds no stop, and car_d.jpg no card.
  if (isLetter ? APOSTROPHE.test(first.gap) : second.text.length === 1) return false;
  if (HYPHEN.test(gap)) return true;
  return !hasFiller && (isLetter ? ' _.&' : ' _').includes(gap);
}

/** SummerSale, t-shirt, t shirt, O'Neill, ready-to-wear and, in a name, rain coat. */
export function compoundsOf(pieces: Piece[], inName = pieces.length <= LONGEST_NAME): Compound[] {
  const compounds: Compound[] = [];
  function add(start: number, end: number): void {
    const text = pieces.slice(start, end).reduce((joined, piece) => joined + piece.text, '');
    compounds.push({ start, end, text });
  }
  let wordStart = 0;
  pieces.forEach((piece, at) => {
    const [before, after] = [pieces[at - 1], pieces[at + 1]];
    if (!piece.continues) wordStart = at;
    if (!before) return;
    if (mayBeOneWord(before, piece, inName)) add(at - 1, at + 1);
    if (at - wordStart > 1 && !after?.continues) add(wordStart, at + 1);
    if (after && isFiller(piece.text) && HYPHEN.test(piece.gap) && HYPHEN.test(after.gap))
      add(at - 1, at + 2);
  });
  return compounds;
}
