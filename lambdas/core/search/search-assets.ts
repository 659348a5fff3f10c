import type { Filters } from '#contract/filters';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import { resultCap, type Caller } from '../access/caller';
import type { Using } from '../ports';
import { ModelRefusalError, ModelUnavailableError } from '../ports/models';
import type { IndexFilter } from '../ports/search-index';
import { doneNowBy } from '../usage/done-now-by';
import { indexFilter } from './index-filter';
import { combineHits, scoreNeighbours, WORD_WEIGHT } from './ranking';
import { readScoredHits, type Hit, type ScoredRecord } from './read-hits';
import { queryWords } from './words';

interface SearchRequest extends Filters {
  q: string;
  top_k: number;
  offset: number;
  background: boolean;
}

interface SearchResult {
  results: ScoredRecord[];
  total: number;
  wordsOnly: boolean;
}

/** Undefined when the model cannot be asked. */
async function byMeaning(
  { index, models }: Using<'index' | 'models'>,
  filter: IndexFilter,
  query: string,
): Promise<Hit[] | undefined> {
  try {
    const vector = await models.embedText(query);
    const [neighbours, range] = await Promise.all([
      index.nearest(filter, vector, MAX_SEARCH_MATCHES),
      models.cosineRange('text', vector),
    ]);
    return scoreNeighbours(neighbours, range);
  } catch (error) {
    if (error instanceof ModelUnavailableError || error instanceof ModelRefusalError)
      return undefined;
    throw error;
  }
}

async function byWords(
  { index }: Using<'index'>,
  filter: IndexFilter,
  query: string,
  need: 'all' | 'any',
): Promise<Hit[]> {
  const words = queryWords(query);
  if (words.length === 0) return [];
  const ids = await index.matching(filter, { words, need }, MAX_SEARCH_MATCHES);
  return ids.map((id) => ({ id, score: WORD_WEIGHT[need] }));
}

/**
 * Ranks by meaning, and lifts the images that hold every word of the query. Without the model,
 * images that hold only some of the words count too.
 */
export async function findMatches(
  ports: Using<'index' | 'models'>,
  caller: Caller,
  query: string,
  filters: Filters,
): Promise<{ hits: Hit[]; wordsOnly: boolean }> {
  const filter = indexFilter(caller, filters);
  const [meaning, allWords] = await Promise.all([
    byMeaning(ports, filter, query),
    byWords(ports, filter, query, 'all'),
  ]);
  const others = meaning ?? (await byWords(ports, filter, query, 'any'));
  const most = Math.min(resultCap(caller), MAX_SEARCH_MATCHES);
  return { hits: combineHits(others, allWords).slice(0, most), wordsOnly: !meaning };
}

export async function searchAssets(
  ports: Using<'table' | 'index' | 'models' | 'usage'>,
  caller: Caller,
  { q, top_k, offset, background, ...filters }: SearchRequest,
): Promise<SearchResult> {
  const { hits, wordsOnly } = await findMatches(ports, caller, q, filters);
  const page = hits.slice(offset, offset + top_k);
  const results = await readScoredHits(ports.table, caller, page);
  const total = hits.length - (page.length - results.length);
  if (offset === 0 && !background) {
    ports.usage.record({ ...doneNowBy(caller), kind: 'search', query: q, results: total });
  }
  return { results, total, wordsOnly };
}
