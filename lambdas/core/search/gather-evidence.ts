import { MAX_SEARCH_MATCHES } from '#contract/limits';
import type { Using } from '../ports';
import { ModelRefusalError, ModelUnavailableError } from '../ports/models';
import type { IndexFilter, TermQuery } from '../ports/search-index';
import { closenessTo, type Closeness } from './closeness';
import type { Query } from './query';
import { anyWordLookup, lookupsFor, type Lookup } from './terms';
import type { Evidence } from './weigh';

type Found = [Lookup, ids: string[]][];

const HOLD_EVERY_WORD: Lookup[] = ['exact', 'given', 'all'];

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
  lookups: [Lookup, TermQuery][],
): Promise<Found> {
  const asked = lookups.filter(([, { terms }]) => terms.some((term) => term !== ''));
  if (asked.length === 0) return [];
  const found = await index.matching(
    filter,
    asked.map(([, query]) => query),
    MAX_SEARCH_MATCHES,
  );
  return asked.map(([lookup], at) => [lookup, found[at] ?? []]);
}

/** What the index knows. `meaning` is missing when the model could not be asked. */
export async function gatherEvidence(
  ports: Using<'index' | 'models'>,
  filter: IndexFilter,
  query: Query,
): Promise<{ images: Map<string, Evidence>; meaning?: Closeness }> {
  const [meaning, found] = await Promise.all([
    byMeaning(ports, filter, query),
    byTerms(ports, filter, lookupsFor(query)),
  ]);
  if (!meaning) found.push(...(await byTerms(ports, filter, [anyWordLookup(query, 'word')])));

  const images = new Map<string, Evidence>();
  function about(id: string): Evidence {
    const image = images.get(id) ?? {
      id,
      closeness: 0,
      foundBy: new Set(),
      wordsHeld: 0,
      colorFit: 0,
    };
    images.set(id, image);
    return image;
  }
  for (const [id, closeness] of meaning?.of ?? []) about(id).closeness = closeness;
  for (const [lookup, ids] of found) {
    const held = HOLD_EVERY_WORD.includes(lookup) ? query.words.size : Number(lookup !== 'part');
    for (const image of ids.map(about)) {
      image.foundBy.add(lookup);
      image.wordsHeld = Math.max(image.wordsHeld, held);
    }
  }
  return { images, meaning };
}
