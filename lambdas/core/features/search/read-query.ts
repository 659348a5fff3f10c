import { hasImageExtension } from '#contract/file-types';
import { MAX_EXCLUSIONS } from '#contract/limits';
import type { Reading } from '#contract/match';
import { invalidRequest } from '#core/base/public-error';
import { dictionaryWords } from '#core/base/pieces';
import { isFiller } from '#core/base/words';
import { CHINESE_COLOR, JAPANESE_COLOR } from './glossary';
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
  /** A caption hardly ever has a minus sign, or denies a colour or people. */
  isSure: boolean;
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
const isNot = oneOf('not nicht');
const isWithout = oneOf('without except excluding ohne');
/** These are also in names, such as Comic Sans and a no smoking sign. */
const isNo = oneOf('no kein keine keinen pas sans sin');
const isArticle = oneOf('a an the any in ein eine einen de en un una une');
const isOr = oneOf('or nor and oder und ou ni et o y');
const isLeadIn = oneOf(', ; but and with that which is are aber mais pero');
const isVerb = oneOf('am is are was were do does did can will has have me ist sind');
const isPeople = oneOf(
  'people person persons humans anyone anybody menschen personen leute gens personne personnes gente personas 人 人物',
);
const isNegator = (token?: string): boolean => isNot(token) || isWithout(token) || isNo(token);

const LONGEST_THING = 2;
const SHORT_QUERY = 6;

/** Japanese and Chinese have no spaces to tell where a thing ends, so only known ones are read. */
const UNSPACED_NEGATIONS = [
  new RegExp(`(${JAPANESE_COLOR}|人物?)(?:以外|ではない|じゃない|なし|[のが]いない)の?`, 'gu'),
  new RegExp(`(?:不要|不是|非|没有|无)(${CHINESE_COLOR}|人)(?:的|(?<=色)|(?!\\S))`, 'gu'),
];

function tokensOf(typed: string): string[] {
  const text = typed.replace(/[“”„]/g, '"');
  const withSigns = (all: string, negation: RegExp): string =>
    all.replace(negation, (whole, thing: string, at: number) => {
      let start = 0;
      const startsWord = dictionaryWords(all).some(
        ({ length }) => (start += length) === at + length,
      );
      return startsWord ? ` -${thing} ` : whole;
    });
  return (
    (text.includes('"') ? text : UNSPACED_NEGATIONS.reduce(withSigns, text)).match(TOKEN) ?? []
  );
}

function unwanted(text: string): Unwanted {
  const query = parseQuery(text.toLowerCase());
  const isColor = query.colors.length === 1 && query.words.size === 1;
  return { ...query, text, sort: isColor ? 'color' : isPeople(text) ? 'people' : 'other' };
}

const endsThing = (token: string): boolean =>
  !WORD.test(token) ||
  isFiller(token.toLowerCase()) ||
  isNegator(token) ||
  isOr(token) ||
  isLeadIn(token);

/** The thing that is named after `from`, and where it ends. `negatorAt` says what negates it. */
function thingAfter(
  tokens: string[],
  from: number,
  negatorAt: number,
): [Unwanted, number] | undefined {
  const start = isArticle(tokens[from + 1]) ? from + 2 : from + 1;
  const rest = [...tokens.slice(start), ''];
  const length = rest.findIndex(endsThing);
  if (length === 0) return undefined;
  // "Not leather jackets" asks for jackets, and "without blue stripes" not for stripes.
  const first = unwanted(rest[0] ?? '');
  const isAdjective = negatorAt === 0 || (first.sort === 'color' && rest[1] !== 'background');
  if (first.sort === 'people' || (isNot(tokens[negatorAt]) && isAdjective))
    return [first, start + 1];
  return length > LONGEST_THING
    ? undefined
    : [unwanted(rest.slice(0, length).join(' ')), start + length];
}

/** Whether the negator belongs to a name or a turn of speech, unless a colour or people follow it. */
function isIdiom(tokens: string[], at: number, [first]: Unwanted[]): boolean {
  const [before, negator = ''] = [tokens[at - 1], tokens[at]];
  if (isNot(negator)) return isVerb(before) || (at > 0 && /^\S+ing\b/.test(first?.text ?? ''));
  if (!isNo(negator) || isLeadIn(before)) return false;
  if (before === undefined || isArticle(before) || negator !== negator.toLowerCase()) return true;
  // A camiseta sin mangas is a tank top, and no T-shirt.
  const { english, meant } = parseQuery(tokens.slice(at - 1, at + 2).join(' '));
  return meant === english || first?.words.size !== 1 || unwanted(before).sort === 'color';
}

function negationAt(tokens: string[], at: number): Negation | undefined {
  const token = tokens[at] ?? '';
  if (SIGNED.test(token)) {
    const things = [unwanted(token.slice(1).replaceAll('"', ''))];
    return { start: at, end: at + 1, things, isSure: true };
  }
  if (!isNegator(token)) return undefined;

  const things: Unwanted[] = [];
  let end = at;
  do {
    const found = thingAfter(tokens, end, at);
    if (!found) break;
    things.push(found[0]);
    end = found[1];
  } while (isOr(tokens[end]) || (tokens[end] === ',' && tokens.slice(end).some(isOr)));
  const isSure = things.every(({ sort }) => sort !== 'other');
  if (things.length === 0 || (!isSure && isIdiom(tokens, at, things))) return undefined;

  let start = at;
  while (isLeadIn(tokens[start - 1])) start -= 1;
  return { start, end, things, isSure };
}

function less(tokens: string[], negations: Negation[]): string {
  const kept = tokens.filter(
    (_, at) => !negations.some(({ start, end }) => start <= at && at < end),
  );
  return kept.join(' ').replace(/ (?=[,;])|^[,; ]+|[,; ]+$/g, '');
}

/** Parts a query into what it asks for and what it rules out. A file name or a quotation is only text. */
export function readQuery(text: string): ReadQuery {
  const tokens = hasImageExtension(text) ? [] : tokensOf(text);
  const found = tokens.flatMap((_, at) => negationAt(tokens, at) ?? []);
  if (found.length === 0) return { sought: parseQuery(text), negations: [], tokens };

  const isCaption = /[.!]$/.test(text) || parseQuery(less(tokens, found)).kind === 'sentence';
  // In "a dog with no tail runs in the dirt" nothing tells where the thing ends.
  const isClear = ({ end }: Negation): boolean =>
    tokens.length <= SHORT_QUERY ||
    end === tokens.length ||
    found.some(({ start }) => start === end);
  const negations = found.filter((each) => each.isSure || (!isCaption && isClear(each)));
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
