import type { Filters } from '#contract/filters';
import type { Caller } from '../access/caller';
import type { Using } from '../ports';
import { doneNowBy } from '../usage/done-now-by';
import { rankByText } from './rank-by-text';
import { resultPage, type Paging, type ResultPage } from './result-page';

interface SearchRequest extends Filters, Paging {
  q: string;
  background: boolean;
}

export async function searchAssets(
  ports: Using<'table' | 'index' | 'models' | 'usage'>,
  caller: Caller,
  { q, top_k, offset, weaker, background, ...filters }: SearchRequest,
): Promise<ResultPage & { wordsOnly: boolean }> {
  const ranking = await rankByText(ports, caller, q, filters);
  const page = await resultPage(ports.table, caller, ranking, { top_k, offset, weaker });
  if (offset === 0 && !background) {
    ports.usage.record({ ...doneNowBy(caller), kind: 'search', query: q, results: page.total });
  }
  return { ...page, wordsOnly: ranking.wordsOnly };
}
