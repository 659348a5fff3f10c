import type { Filters } from '#contract/filters';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import type { Caller } from '../access/caller';
import type { Using } from '../ports';
import { ModelRefusalError, ModelUnavailableError } from '../ports/models';
import type { IndexFilter } from '../ports/search-index';
import { doneNowBy } from '../usage/done-now-by';
import { textMatches } from './explain';
import { indexFilter } from './index-filter';
import { parseQuery } from './query';
import { combineHits, scoreNeighbours, type Hit } from './ranking';
import { resultPage, type Paging, type Ranking, type ResultPage } from './result-page';
import { lookupsFor } from './terms';

interface SearchRequest extends Filters, Paging {
  q: string;
  background: boolean;
}

const WEIGHT = { exact: 1, given: 0.6, part: 0.4, core: 0.4, all: 0.2, some: 0.2 };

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

export async function rankForText(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  text: string,
  filters: Filters,
): Promise<Ranking & { wordsOnly: boolean }> {
  const filter = indexFilter(caller, filters);
  const query = parseQuery(text);
  const meaning = await byMeaning(ports, filter, text);
  const lookups = lookupsFor(query, !meaning);
  const found = await ports.index.matching(
    filter,
    lookups.map(([, lookup]) => lookup),
    MAX_SEARCH_MATCHES,
  );
  const byText = lookups.map(([name], at) =>
    (found[at] ?? []).map((id) => ({ id, score: WEIGHT[name], weak: false })),
  );
  return {
    hits: combineHits(meaning ?? [], ...byText),
    wordsOnly: !meaning,
    explain: (asset, hit) => [
      ...textMatches(asset, query),
      ...(meaning?.some(({ id }) => id === hit.id)
        ? [{ how: 'meaning' as const, field: null, words: [] }]
        : []),
    ],
  };
}

export async function searchAssets(
  ports: Using<'table' | 'index' | 'models' | 'usage'>,
  caller: Caller,
  { q, top_k, offset, weaker, background, ...filters }: SearchRequest,
): Promise<ResultPage & { wordsOnly: boolean }> {
  const ranking = await rankForText(ports, caller, q, filters);
  const page = await resultPage(ports.table, caller, ranking, { top_k, offset, weaker });
  // Asking for the weaker matches goes on with a search that has been counted.
  if (offset === 0 && !background && !weaker) {
    ports.usage.record({ ...doneNowBy(caller), kind: 'search', query: q, results: page.total });
  }
  return { ...page, wordsOnly: ranking.wordsOnly };
}
