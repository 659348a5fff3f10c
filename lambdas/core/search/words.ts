const FILLER = new Set(
  'a an and are at by for from in is it of on or that the this to with'.split(' '),
);

/** Lower case, in one Unicode form. */
export function foldCase(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

/** Runs of letters and digits, without case or accents. Punctuation only separates. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

/** The words worth looking for: all of them, if there is nothing but filler. */
export function queryWords(query: string): string[] {
  const words = [...new Set(wordsOf(query))];
  const telling = words.filter((word) => !FILLER.has(word));
  return telling.length > 0 ? telling : words;
}
