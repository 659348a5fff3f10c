import { stemmer } from 'stemmer';

const FILLER = new Set(
  'a à an and are at by for from in is it of on or that the this to with'.split(' '),
);

const OTHER_SPELLINGS = new Map([['grey', 'gray']]);

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

export const isFiller = (word: string): boolean => FILLER.has(word);

/** Lower case, in one Unicode form. */
export function foldCase(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

/** Runs of letters and digits, without case or accents. Punctuation only separates. */
export function wordsOf(text: string): string[] {
  if (isAscii(text)) return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
  return plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

/** The words run together, so that CB-0042 and cb0042 are one code. */
export function squash(text: string): string {
  return wordsOf(text).join('');
}

/** What "shoe" and "shoes" have in common. Only what could be English is shortened. */
export function stemOf(word: string): string {
  return OTHER_SPELLINGS.get(word) ?? (/^[a-z]+$/.test(word) ? stemmer(word) : word);
}

/** The words worth looking for: all of them, if there is nothing but filler. */
export function queryWords(query: string): string[] {
  const words = [...new Set(wordsOf(query))];
  const telling = words.filter((word) => !isFiller(word));
  return telling.length > 0 ? telling : words;
}
