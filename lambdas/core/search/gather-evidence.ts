import { MAX_SEARCH_MATCHES } from '#contract/limits';
import type { Using } from '../ports';
import { ModelRefusalError, ModelUnavailableError } from '../ports/models';
import type { IndexFilter } from '../ports/search-index';
import { closenessTo, type Closeness } from './closeness';
import { EvidenceBook, type Found } from './evidence';
import type { Query } from './query';
import { anyWordLookup, eachWordLookups, lookupsFor, type Lookup } from './terms';

/** This many leaders are read and weighed again. It is the same for every page, so that pages agree. */
export const LEADERS = 50;

/** Undefined when the model cannot be asked. */
async function byMeaning(
  ports: Using<'index' | 'models'>,
  filter: IndexFilter,
  { text }: Query,
): Promise<Closeness | undefined> {
  try {
    const vector = await ports.models.embedText(text);
    return await closenessTo(ports, filter, { from: 'text', vector }, MAX_SEARCH_MATCHES);
  } catch (error) {
    if (error instanceof ModelUnavailableError || error instanceof ModelRefusalError)
      return undefined;
    throw error;
  }
}

async function byTerms(
  { index }: Using<'index'>,
  filter: IndexFilter,
  lookups: Lookup[],
): Promise<Found[]> {
  const asked = lookups.filter(({ terms }) => terms.some((term) => term !== ''));
  if (asked.length === 0 || filter.ids?.length === 0) return [];
  const found = await index.matching(filter, asked, filter.ids?.length ?? MAX_SEARCH_MATCHES);
  return asked.map((lookup, at) => ({ lookup, ids: found[at] ?? [] }));
}

/**
 * What the first answers leave open about the images that could be matches. A lookup that came back
 * full may have passed them over, and nothing has said which of the words each one holds. Reading
 * the leaders tells that too, so it is only asked where they are not enough.
 */
function followUp(query: Query, found: Found[], meaning?: Closeness): [ids: string[], Lookup[]] {
  const close = [...(meaning?.of ?? [])]
    .filter(([, closeness]) => query.kind !== 'code' && closeness >= (meaning?.match ?? 0))
    .map(([id]) => id);
  const unseen = found.flatMap(({ lookup, ids }) => (lookup.shows === 'some' ? ids : []));
  const full = found.filter(({ ids }) => ids.length >= MAX_SEARCH_MATCHES);
  // When more hold every word than can be shown, holding a few of them changes nothing.
  const isCrowded = query.kind === 'keywords' && close.length > LEADERS;
  const wordsCount =
    full.every(({ lookup }) => lookup.shows !== 'all') && (unseen.length > 0 || isCrowded);
  return [
    [...new Set([...close, ...unseen])],
    [...full.map(({ lookup }) => lookup), ...(wordsCount ? eachWordLookups(query) : [])],
  ];
}

/** What the index knows. `meaning` is missing when the model could not be asked. */
export async function gatherEvidence(
  ports: Using<'index' | 'models'>,
  filter: IndexFilter,
  query: Query,
): Promise<{ book: EvidenceBook; meaning?: Closeness }> {
  const [meaning, found] = await Promise.all([
    byMeaning(ports, filter, query),
    byTerms(ports, filter, lookupsFor(query)),
  ]);
  if (!meaning) found.push(...(await byTerms(ports, filter, [anyWordLookup(query, 'word')])));
  const [ids, lookups] = followUp(query, found, meaning);
  found.push(...(await byTerms(ports, { ...filter, ids }, lookups)));

  const book = new EvidenceBook(query);
  for (const [id, closeness] of meaning?.of ?? []) book.about(id).closeness = closeness;
  for (const answer of found) book.noteFound(answer);
  return { book, meaning };
}
