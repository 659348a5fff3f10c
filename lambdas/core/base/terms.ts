import { compoundsOf, dictionaryWords, piecesOf } from './pieces';
import { isFiller, squash, stemOf } from './words';

/** How people write a letter that their keyboard lacks. */
const SPELLED_OUT: Record<string, string> = {
  ä: 'ae',
  ö: 'oe',
  ü: 'ue',
  ø: 'oe',
  å: 'aa',
  þ: 'th',
  ð: 'd',
};

/** The e of Juergens and Koeln, but not of blue, shoes, poet, queen or guest. */
const E_OF_UMLAUT = /(?<=[^aeiouq][aou])(?!(?<=gu)es)e(?=[^aeiouy](?!s$)[a-z])/g;

/** Stemming is slow, and every search stems all the text of its leaders. */
const knownWords = new Map<string, string[]>();
const MOST_KNOWN_WORDS = 50_000;

/** A word's term, and then those of its other spellings. Jürgens, Juergens and Jurgens share one. */
function spellingsOf(word: string): string[] {
  const known = knownWords.get(word);
  if (known) return known;
  const plain = squash(word);
  const spelledOut = squash(word.replace(/[äöüøåþð]/g, (letter) => SPELLED_OUT[letter] ?? letter));
  // The stemmer would take Loewe, as lowe, for low.
  const contracted = plain.endsWith('e') ? plain : plain.replace(E_OF_UMLAUT, '');
  const terms = [...new Set([plain, spelledOut, contracted])].map(stemOf);
  if (knownWords.size === MOST_KNOWN_WORDS) knownWords.clear();
  knownWords.set(word, terms);
  return terms;
}

const HIRAGANA_TO_KATAKANA = 0x60;

function charactersOf(run: string): string[] {
  const asKatakana = (kana: string): string =>
    String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA);
  return Array.from(run.replace(/[ぁ-ゖ]/g, asKatakana));
}

const pairsOf = (characters: string[]): string[] =>
  characters.slice(1).map((second, at) => `${characters[at] ?? ''}${second}`);

const DENIES = /^(no|not|without|ohne|keine?|sans|sin)$/;
const ARTICLE = /^(an?|any)$/;

/** What a text also holds when it says "no people" or "without a hood". No word's term has a ß. */
export const denied = (term: string): string => `${term}ß`;

/** All that a text can be found by. A run gives each character and each two, so any part finds it. */
export function termsIn(text: string, isCode = false): readonly string[] {
  // As most tags, colours and categories are.
  if (/^[a-z]+$/.test(text)) return spellingsOf(text);
  const pieces = piecesOf(text, isCode);
  const terms: string[] = [];
  let isDenied = false;
  for (const piece of pieces) {
    const characters = piece.isRun ? charactersOf(piece.text) : undefined;
    const own = characters ? [...characters, ...pairsOf(characters)] : spellingsOf(piece.text);
    for (const term of own) terms.push(term);
    if (isDenied && ARTICLE.test(piece.text)) continue;
    if (isDenied && !piece.isRun) terms.push(...own.map(denied));
    isDenied = DENIES.test(piece.text);
  }
  if (!isCode)
    for (const compound of compoundsOf(pieces)) terms.push(...spellingsOf(compound.text));
  return terms;
}

/** A word of a query. */
export interface SoughtWord {
  /** Without case or accents. */
  word: string;
  /** A text holds the word if it has a term from each of these. */
  terms: string[][];
  /**
   * `filler` need not be there. A `small` word is filler in some language and may be a name in
   * another, as in "die cast" and "v neck": it must be there, but sharing it is no sign of a match.
   */
  weight: 'filler' | 'small' | 'telling';
}

const SMALL_WORDS = new Set(
  [
    'aux avec dans des deux elle entre est les leur par pendant pour qui sont sous son ses sur une vers',
    'auf aus bei das dem den der die durch ein eine einem einen einer eines für ihr ihre ihrem ihren',
    'ist mit nach neben sein seine seinem seinen sich sind über und unter vom von vor während zum zur',
    'jak jeho její jsou která které který mezi nad pod pro před přes při své svého vedle zatímco',
    'con del está las los para por que sobre una unos unas che della gli nel per sul com uma een het met van',
  ].flatMap((words) => words.split(' ')),
);
const SHORT_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hiragana}]{1,2}$/u;
const SMALL_IN_CHINESE = /^[一两兩三几幾个個只隻位名群些条這这那上下中里在正有的了着是和与與]+$/;
/** After another hiragana, one of these is as likely to be the middle of a word. */
const ENDS_IN_PARTICLE = /(?:[的了在是和与與]|\P{sc=Hiragana}[のをがにはとでへ])$/u;

function weightOf(word: string): SoughtWord['weight'] {
  const isSmall = SMALL_WORDS.has(word) || SHORT_WORD.test(word) || SMALL_IN_CHINESE.test(word);
  return isSmall ? 'small' : 'telling';
}

/** Characters in a row that no dictionary joins are a name or a fragment, and must stay in a row. */
function wordsOfRun(run: string): SoughtWord[] {
  const words: { word: string; isParticle: boolean; isLoose: boolean }[] = [];
  dictionaryWords(run).forEach((word, at, all) => {
    const last = words.at(-1);
    const isSingle = Array.from(word).length === 1;
    const isParticle =
      isSingle && !!last && at < all.length - 1 && ENDS_IN_PARTICLE.test(last.word + word);
    const isLoose = isSingle && !isParticle;
    if (isLoose && last?.isLoose) last.word += word;
    else words.push({ word, isParticle, isLoose });
  });
  return words.map(({ word, isParticle }) => {
    const characters = charactersOf(word);
    const terms = (characters.length > 1 ? pairsOf(characters) : characters).map((term) => [term]);
    return { word, terms, weight: isParticle ? 'filler' : weightOf(word) };
  });
}

/** A word is also held by a compound of it and its neighbour: "t shirt" finds tshirt. */
export function soughtWords(query: string, isCode = false): SoughtWord[] {
  const pieces = piecesOf(query, isCode);
  const compounds = isCode ? [] : compoundsOf(pieces, true);
  return pieces.flatMap(({ text, isRun, continues }, at): SoughtWord[] => {
    if (isRun) return wordsOfRun(text);
    const around = compounds.filter(({ start, end }) => start <= at && at < end);
    const terms = new Set([text, ...around.map((compound) => compound.text)].flatMap(spellingsOf));
    // Neither the A of 4410-A nor the In of InDesign is filler.
    const standsAlone = !isCode && !continues && !pieces[at + 1]?.continues;
    const weight = standsAlone && isFiller(text) ? 'filler' : weightOf(text);
    return [{ word: squash(text), terms: [[...terms]], weight }];
  });
}
