import { MAX_SEARCH_MATCHES } from '#contract/limits';
import type { Using } from '#core/base/ports';
import { ModelRefusalError, ModelUnavailableError } from '#core/base/ports/models';
import type { IndexFilter } from '#core/base/ports/search-index';
import { batchesOf } from '#core/base/storage/writes';
import { closenessTo, type Closeness } from './closeness';
import { EvidenceBook, type Evidence, type Found } from './evidence';
import {
  anyWordLookup,
  eachWordLookups,
  HOLD_EVERY_WORD,
  lookupsFor,
  type Lookup,
} from './lookups';
import type { Query } from './query';

/** This many leaders are read and weighed again. It is the same for every page, so that pages agree. */
export const LEADERS = 50;

export const IDS_PER_FOLLOW_UP = 10_000;

/** How many images the index is asked for: by each lookup of terms, and by meaning. */
export interface Depth {
  terms: number;
  /** With none, the model is not asked. */
  neighbours: number;
  /** How many of the first results must be the best there are, however many hold the words. */
  ordered: number;
}

/** One more than is counted, to tell a thousand matches from more. */
const PAST_THE_COUNT = MAX_SEARCH_MATCHES + 1;

export const SEARCH_DEPTH: Depth = {
  terms: PAST_THE_COUNT,
  neighbours: PAST_THE_COUNT,
  ordered: 0,
};

type Meaning = Closeness & { among: (filter: IndexFilter) => Promise<Closeness> };

/** Undefined when the model cannot be asked. */
export async function unlessAway<Answer>(ask: () => Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await ask();
  } catch (error) {
    if (error instanceof ModelUnavailableError || error instanceof ModelRefusalError)
      return undefined;
    throw error;
  }
}

async function byMeaning(
  ports: Using<'index' | 'models'>,
  filter: IndexFilter,
  { meant }: Query,
  limit: number,
): Promise<Meaning> {
  const vector = await ports.models.embedText(meant);
  const among = (narrower: IndexFilter): Promise<Closeness> =>
    closenessTo(ports, narrower, { from: 'text', vector }, limit);
  return { ...(await among(filter)), among };
}

async function byTerms(
  { index }: Using<'index'>,
  filter: IndexFilter,
  lookups: Lookup[],
  limit: number,
): Promise<Found[]> {
  const asked = lookups.filter(({ terms }) => terms.flat().some((term) => term !== ''));
  if (asked.length === 0) return [];
  const found = await index.matching(filter, asked, limit);
  return asked.map((lookup, at) => ({ lookup, ids: found[at] ?? [] }));
}

async function byTermsAmong(
  ports: Using<'index'>,
  filter: IndexFilter,
  ids: string[],
  lookups: Lookup[],
): Promise<Found[]> {
  const found: Found[] = [];
  for (const batch of batchesOf(IDS_PER_FOLLOW_UP, ids))
    found.push(...(await byTerms(ports, { ...filter, ids: batch }, lookups, batch.length)));
  return found;
}

const holdsEveryWord = ({ shows }: Lookup): boolean => HOLD_EVERY_WORD.includes(shows);

/**
 * What the first answers leave open about the images that could be matches. A lookup that came back
 * full may have passed them over, and nothing has said which of the words each one holds. Reading
 * the leaders tells that too, so it is only asked where they are not enough.
 */
function followUp(
  query: Query,
  found: Found[],
  full: Lookup[],
  meaning?: Closeness,
): [ids: string[], Lookup[]] {
  // Holding every word makes a match of a neighbour that is not close enough in itself.
  const least = full.some(holdsEveryWord) ? 0 : (meaning?.match ?? 0);
  const close = [...(meaning?.of ?? [])]
    .filter(([, closeness]) => query.kind !== 'code' && closeness >= least)
    .map(([id]) => id);
  const unseen = found.flatMap(({ lookup, ids }) => (lookup.shows === 'some' ? ids : []));
  // When more hold every word than can be shown, holding a few of them changes nothing.
  const isCrowded = query.kind === 'keywords' && close.length > LEADERS;
  const wordsCount = full.every(({ shows }) => shows !== 'all') && (unseen.length > 0 || isCrowded);
  return [
    [...new Set([...close, ...unseen])],
    [...full, ...(wordsCount ? eachWordLookups(query) : [])],
  ];
}

/**
 * A full answer has the newest images that hold the words, which need not be the best. The best are
 * the closest, so unless enough of them are among the neighbours, the nearest holders are sought.
 */
async function closestHolders(
  filter: IndexFilter,
  full: Lookup[],
  amongNeighbours: Found[],
  meaning: Meaning,
  ordered: number,
): Promise<Map<string, number>> {
  // Any leader can fall behind once it has been read.
  const isShort = (lookup: Lookup): boolean =>
    amongNeighbours
      .filter((found) => found.lookup === lookup)
      .flatMap(({ ids }) => ids.filter((id) => meaning.of.has(id))).length <
    Math.max(ordered, LEADERS) + LEADERS;
  const answers = await Promise.all(
    full
      .filter((lookup) => holdsEveryWord(lookup) && isShort(lookup))
      .map((lookup) => meaning.among({ ...filter, holding: [...(filter.holding ?? []), lookup] })),
  );
  return new Map(answers.flatMap(({ of }) => [...of]).filter(([id]) => !meaning.of.has(id)));
}

interface Gathered {
  book: EvidenceBook;
  /** Missing when the model could not be asked. */
  meaning?: Closeness;
  /** The best that can have been left out of each answer that was full. */
  beyond: Evidence[];
  /** The lookups that found more than there was room for. */
  full: Lookup[];
}

/** What the index knows. */
export async function gatherEvidence(
  ports: Using<'index' | 'models'>,
  filter: IndexFilter,
  query: Query,
  depth: Depth,
): Promise<Gathered> {
  const [meaning, found] = await Promise.all([
    depth.neighbours > 0
      ? unlessAway(() => byMeaning(ports, filter, query, depth.neighbours))
      : undefined,
    byTerms(ports, filter, lookupsFor(query), depth.terms),
  ]);
  if (!meaning) {
    found.push(...(await byTerms(ports, filter, [anyWordLookup(query, 'word')], depth.terms)));
  }
  const cut = found.filter(({ ids }) => ids.length >= depth.terms);
  const full = cut.map(({ lookup }) => lookup);
  const followed = await byTermsAmong(ports, filter, ...followUp(query, found, full, meaning));
  const further =
    meaning?.beyond !== undefined && query.kind !== 'code' && depth.ordered > 0
      ? await closestHolders(filter, full, followed, meaning, depth.ordered)
      : new Map<string, number>();
  followed.push(...(await byTermsAmong(ports, filter, [...further.keys()], full)));

  const book = new EvidenceBook(query);
  for (const [id, closeness] of [...(meaning?.of ?? []), ...further])
    book.about(id).closeness = closeness;
  for (const answer of [...found, ...followed]) book.noteFound(answer);
  const beyond = cut.map((answer) => book.beyond(answer));
  if (meaning?.beyond !== undefined) beyond.push(book.beyondNeighbours(meaning.beyond));
  return { book, meaning, beyond, full };
}

/** For a query that only rules things out: the newest images, each of which answers it in full. */
export async function gatherAll(
  { index }: Using<'index'>,
  filter: IndexFilter,
  query: Query,
  { terms: most }: Depth,
): Promise<Gathered> {
  const book = new EvidenceBook(query);
  let after: string | undefined;
  let isFull = true;
  while (isFull && book.images.size < most) {
    const page = {
      by: 'id',
      descending: true,
      offset: 0,
      limit: IDS_PER_FOLLOW_UP,
      after,
    } as const;
    const { entries } = await index.list(filter, page);
    for (const { id } of entries) book.noteAnswer(id, 'all');
    after = entries.at(-1)?.position;
    isFull = entries.length === page.limit;
  }
  return { book, beyond: isFull ? [...book.images.values()].slice(-1) : [], full: [] };
}
