import { wordsIn, type Mention } from './mentions';
import { COLOURS, DETERMINERS, GOODS, KINDS, LEADING_ON, LINKS, POSES } from './vocabulary';

const INFLECTED = /(?:[^su]s|ed|ing)$/;
/** No sentence ends well on a participle or a direction. */
const HANGING = /^(?:\p{L}{2,}[^e]ed|up|out|full)$/u;
/** The phrase that one of these opens can go, and leave the rest of its sentence whole. */
const ASIDE = /\b(?:by|from|in|named|called|(?:en)?titled|labell?ed|says|saying|reads)[:,]? $/i;
const PLACE = /^ (?:on|at|by|beside|near|against|under|next to) (?!it\b|the (?:front|back|cover))/;

const plain = (word = ''): string => word.toLowerCase().replace(/[,;:]$/, '');

export const isGrammar = (word: string): boolean =>
  [DETERMINERS, LINKS, LEADING_ON].some((set) => set.has(plain(word)));

/** What can stand of a sentence that breaks off within a phrase. Empty if that is its subject. */
export function beforeLastPhrase(start: string): string {
  const words = start
    .replace(/ on top of /, ' atop ')
    .split(' ')
    .filter(Boolean);
  const opening = words.findLastIndex(isGrammar);
  const kept = words.slice(0, opening + 1);
  const last = kept.findLastIndex((word) => !isGrammar(word) && !HANGING.test(plain(word)));
  const text = kept.slice(0, last + 1).join(' ');
  // The "and" of "a red and white cap" opens no phrase.
  return COLOURS.has(plain(kept[last])) ? beforeLastPhrase(text) : text.replace(/[,;:]$/, '');
}

/** Whether a noun follows, of which the mention only says the sort: a Nike shirt, a "Stop" sign. */
function startsWithNoun(after: string): boolean {
  const [next, second = ''] = wordsIn(after).map(plain);
  if (!next || !/^ [\p{L}\p{N}]/u.test(after)) return false;
  if (isGrammar(next) || POSES.has(next)) return false;
  return !INFLECTED.test(next) || GOODS.has(next) || GOODS.has(second);
}

function joined(before: string, after: string): string {
  const ending = /^(?!uni|use|one)[aeiou]/i.test(after) ? 'n' : '';
  const text = before.replace(/\b(a)n? $/i, `$1${ending} `) + after;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The sentence less the mention, and less what only led up to it. Empty if nothing is left. */
export function withoutMention(sentence: string, { kind, text, start, end }: Mention): string {
  const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
  const isAside = ASIDE.test(before);
  if (!isAside && startsWithNoun(after)) return joined(before, after.trimStart());

  const sort = kind === 'name' && wordsIn(text).flatMap((word) => KINDS.get(plain(word)) ?? [])[0];
  if (sort) {
    const previous = plain(wordsIn(before).at(-1));
    const needsArticle = previous === '' || LINKS.has(previous);
    return joined(before, `${needsArticle ? 'a ' : ''}${sort}${after}`);
  }

  const kept = beforeLastPhrase(before);
  if (kept === '') return '';
  const goesOn = isAside && (PLACE.test(after) || POSES.has(plain(after.split(' ')[1])));
  return goesOn ? kept + after : `${kept}.`;
}
