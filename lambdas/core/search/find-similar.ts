import { resultCap, type Caller } from '../access/caller';
import { readVector } from '../analysis/vector-rows';
import { getAsset } from '../assets/get-asset';
import type { Using } from '../ports';
import { indexFilter } from './index-filter';
import { scoreNeighbours } from './ranking';
import { readScoredHits, type ScoredRecord } from './read-hits';

/** Room for the image itself, and for deleted ones that the index has yet to drop. */
const SPARE_NEIGHBOURS = 6;

/** Nothing is similar to an image that has no embedding yet. */
export async function findSimilar(
  { table, index, models }: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  id: string,
  topK: number,
): Promise<ScoredRecord[]> {
  const asset = await getAsset({ table }, caller, id);
  const vector = await readVector(table, asset, models.embeddingModel);
  if (!vector) return [];

  const count = Math.min(topK, resultCap(caller));
  const [neighbours, range] = await Promise.all([
    index.nearest(indexFilter(caller), vector, count + SPARE_NEIGHBOURS),
    models.cosineRange('image', vector),
  ]);
  const hits = scoreNeighbours(neighbours, range).filter((hit) => hit.id !== id);
  return (await readScoredHits(table, caller, hits)).slice(0, count);
}
