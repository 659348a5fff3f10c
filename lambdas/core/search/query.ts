import { queryWords, squash, stemOf, wordsOf } from './words';

/** What a person typed, taken apart. None of it is syntax. */
export interface Query {
  text: string;
  /** The telling words, by their stems. */
  words: Map<string, string>;
  /** All of it as one code. */
  squashed: string;
  /** It is written like a SKU or a file name, so what it might mean is beside the point. */
  isCode: boolean;
  /** A code's words that mix letters and digits: a file is often named for only that much of a SKU. */
  cores: string[];
}

const CODE = /^\S*(\d\d|_|\.(jpe?g|png|gif|webp|svg|avif|tiff?)$)\S*$/i;
const CORE = /^(?=.*\p{L})(?=.*\d).{3,}$/u;

export function parseQuery(text: string): Query {
  const isCode = CODE.test(text);
  return {
    text,
    words: new Map(queryWords(text).map((word) => [stemOf(word), word])),
    squashed: squash(text),
    isCode,
    cores: isCode ? wordsOf(text).filter((word) => CORE.test(word)) : [],
  };
}
