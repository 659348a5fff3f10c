import { wordsIn } from '#core/library/describing/mentions';

/** Shorter parts would make a compound of nearly any name. */
const SHORTEST_PART = 4;

/** Words of shops and screens that are younger than the dictionary. */
const RECENT = new Set(
  'selfie selfies onesie onesies bodycon jeggings athleisure capri capris henley emoji emojis matcha ecommerce inline pitbull'.split(
    ' ',
  ),
);

/** The list is sorted, and a set of its 275,000 words would double its memory. */
function isListed(list: string[], word: string): boolean {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle] ?? '') < word) low = middle + 1;
    else high = middle;
  }
  return list[low] === word;
}

/**
 * The words that are not English, and so are names even in lower case or first in a sentence.
 * They are noted when a model writes them, since the dictionary is too large for every reader.
 */
export async function unknownWordsIn(text: string): Promise<string[]> {
  const { default: list } = await import('an-array-of-english-words', { with: { type: 'json' } });
  const isWord = (word: string): boolean => RECENT.has(word) || isListed(list, word);
  function isCompound(word: string): boolean {
    for (let at = SHORTEST_PART; at <= word.length - SHORTEST_PART; at++)
      if (isWord(word.slice(0, at)) && isWord(word.slice(at))) return true;
    return false;
  }
  const words = new Set(wordsIn(text.toLowerCase().replace(/['’]s\b/g, '')));
  return [...words].filter((word) => {
    const letters = word.normalize('NFD').replace(/\p{M}/gu, '');
    return /^[a-z]{3,}$/.test(letters) && !isWord(letters) && !isCompound(letters);
  });
}
