import type { Caller } from '../access/caller';
import { readVector } from '../analysis/vector-rows';
import { getAsset } from '../assets/get-asset';
import type { Using } from '../ports';
import { indexFilter } from './index-filter';
import { rankByLikeness } from './rank-by-likeness';
import { resultPage, type Result } from './result-page';

/** Room for the image itself, and for deleted ones that the index has yet to drop. */
const SPARE_NEIGHBOURS = 6;

/** Nothing is similar to an image that has no embedding yet. */
export async function findSimilar(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  id: string,
  topK: number,
): Promise<Result[]> {
  const { table, models } = ports;
  const vector = await readVector(table, await getAsset(ports, caller, id), models.embeddingModel);
  if (!vector) return [];

  const top_k = topK + SPARE_NEIGHBOURS;
  const ranking = await rankByLikeness(ports, indexFilter(caller), { vector, id }, top_k);
  const { results } = await resultPage(table, caller, ranking, { top_k, offset: 0, weaker: true });
  return results.slice(0, topK);
}
