import { MAX_EXCLUSIONS } from '#contract/limits';
import type { Reading } from '#contract/match';
import { invalidRequest } from '#core/base/public-error';
import { isFiller } from '#core/base/words';
import { COLORS } from './glossary';
import { parseQuery, type Query } from './query';

/** Something that a query rules out. */
export interface Unwanted extends Query {
  sort: 'color' | 'people' | 'other';
}

/** The tokens from `start` up to `end` rule these things out. */
export interface Negation {
  start: number;
  end: number;
  things: Unwanted[];
  /** Such as "without a hood", which an image's own text may say too. None for "-hood". */
  phrase?: string;
}

export interface ReadQuery {
  /** What is left to look for, which may be nothing. */
  sought: Query;
  negations: Negation[];
  tokens: string[];
}

const TOKEN = /-?"[^"]+"|[,;]|[^\s,;]+/g;
const SIGNED = /^-("[^"]+"|\p{L}[\p{L}\p{N}\p{M}'’_-]*)$/u;
const WORD = /^\p{L}[\p{L}\p{N}\p{M}'’-]*[.?!]?$/u;

const oneOf = (words: string): ((token?: string) => boolean) => {
  const known = new Set(words.split(' '));
  return (token = '') => known.has(token.toLowerCase().replace(/[.?!]$/, ''));
};
const isNot = oneOf('not nicht pas');
const isWithout = oneOf('without except excluding ohne');
/** These also begin names, such as Sin City and No Smoking. */
const isNo = oneOf('no kein keine keinen sans sin');
const isArticle = oneOf('a an the any in ein eine einen de en un una une');
const isOr = oneOf('or nor and oder und ou ni et o y');
const isLeadIn = oneOf(', ; but and with that which is are aber mais pero');
const isVerb = oneOf('am is are was were do does did can will has have ist sind est sont');
const isPeople = oneOf(
  'people person persons humans anyone anybody menschen personen leute gens personne personnes gente personas 人 人物',
);
const isNegator = (token?: string): boolean => isNot(token) || isWithout(token) || isNo(token);

const LONGEST_THING = 2;
const SHORT_QUERY = 6;

const colorsIn = (language: 3 | 4): string =>
  Object.values(COLORS)
    .map((entry) => entry[language])
    .join('|');

/** Japanese and Chinese have no spaces to tell where a thing ends, so only known ones are read. */
const UNSPACED_NEGATIONS = [
  new RegExp(`(${colorsIn(3)}|人物?)(?:以外|ではない|じゃない|なし|[のが]いない)の?`, 'gu'),
  new RegExp(`(?:不要|不是|非|没有|无)(${colorsIn(4)}|人)(?:的|(?!\\S))`, 'gu'),
];

function unwanted(text: string): Unwanted {
  const query = parseQuery(text);
  const isColor = query.colors.length === 1 && query.words.size === 1;
  return { ...query, sort: isColor ? 'color' : isPeople(text) ? 'people' : 'other' };
}

/** The thing that is named at `from`, and where it ends. */
function thingAt(tokens: string[], from: number, negator = ''): [Unwanted, number] | undefined {
  const start = isArticle(tokens[from]) ? from + 1 : from;
  const rest = [...tokens.slice(start), ''];
  const length = rest.findIndex(
    (token) =>
      !WORD.test(token) ||
      isFiller(token.toLowerCase()) ||
      isNegator(token) ||
      isOr(token) ||
      isLeadIn(token),
  );
  if (length === 0) return undefined;
  // "Not blue jackets" asks for jackets, and "without blue stripes" not for stripes.
  const first = unwanted(rest[0] ?? '');
  if (first.sort === 'people' || (first.sort === 'color' && isNot(negator)))
    return [first, start + 1];
  if (length > LONGEST_THING) return undefined;
  return [unwanted(rest.slice(0, length).join(' ')), start + length];
}

/** A camiseta sin mangas is a tank top, and no T-shirt. */
function isGarment(tokens: string[]): boolean {
  const { english, meant } = parseQuery(tokens.join(' '));
  return meant === english;
}

function negationAt(tokens: string[], at: number): Negation | undefined {
  const [before, token = ''] = [tokens[at - 1], tokens[at]];
  if (SIGNED.test(token)) {
    return { start: at, end: at + 1, things: [unwanted(token.slice(1).replaceAll('"', ''))] };
  }
  if (!isNegator(token) || isGarment(tokens.slice(at - 1, at + 2))) return undefined;

  const things: Unwanted[] = [];
  let end = at;
  do {
    const found = thingAt(tokens, end + 1, token);
    if (!found) break;
    things.push(found[0]);
    end = found[1];
  } while (isOr(tokens[end]));
  const isIdiom = isNo(token) ? before === undefined : isNot(token) && isVerb(before);
  if (things.length === 0 || (isIdiom && !isPlain({ things }))) return undefined;

  let start = at;
  while (isLeadIn(tokens[start - 1])) start -= 1;
  return { start, end, things, phrase: tokens.slice(at, end).join(' ') };
}

/** A caption hardly ever denies a colour or people, so these are ruled out in a sentence too. */
function isPlain({ things }: Pick<Negation, 'things'>): boolean {
  return things.every(({ sort }) => sort !== 'other');
}

function less(tokens: string[], negations: Negation[]): string {
  const kept = tokens.filter(
    (_, at) => !negations.some(({ start, end }) => start <= at && at < end),
  );
  return kept.join(' ').replace(/ (?=[,;])|^[,; ]+|[,; ]+$/g, '');
}

/** Parts a query into what it asks for and what it rules out. What stands in quotes is only text. */
export function readQuery(text: string): ReadQuery {
  const signed = UNSPACED_NEGATIONS.reduce((all, each) => all.replace(each, ' -$1 '), text);
  const tokens = (text.includes('"') ? text : signed).replace(/[“”„]/g, '"').match(TOKEN) ?? [];
  const found = tokens.flatMap((_, at) => negationAt(tokens, at) ?? []);
  if (found.length === 0) return { sought: parseQuery(text), negations: [], tokens };

  const isCaption = /[.!]$/.test(text) || parseQuery(less(tokens, found)).kind === 'sentence';
  // In "a dog with no tail runs in the dirt" nothing tells where the thing ends.
  const isClear = ({ end }: Negation): boolean =>
    tokens.length <= SHORT_QUERY ||
    end === tokens.length ||
    found.some(({ start }) => start === end);
  const negations = found.filter(
    (each) => !each.phrase || isPlain(each) || (!isCaption && isClear(each)),
  );
  if (negations.flatMap(({ things }) => things).length > MAX_EXCLUSIONS) {
    throw invalidRequest([
      { field: 'q', message: `may rule out ${MAX_EXCLUSIONS} things at most` },
    ]);
  }
  const sought = parseQuery(negations.length > 0 ? less(tokens, negations) : text);
  return { sought, negations, tokens };
}

export function presentReading({ sought, negations, tokens }: ReadQuery): Reading {
  const ruledOut = negations.map(({ start, end }) => tokens.slice(start, end).join(' '));
  return {
    sought: sought.text,
    english: sought.english
      ? { text: sought.english, query_without: [`"${sought.text}"`, ...ruledOut].join(' ') }
      : null,
    excluded: negations.map((negation) => ({
      text: negation.things.map(({ text }) => text).join(', '),
      query_without: less(tokens, [negation]),
    })),
  };
}
