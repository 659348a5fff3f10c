import type { Using } from '../ports';
import type { IndexFilter } from '../ports/search-index';
import { scoreNeighbours } from './ranking';
import type { Ranking } from './result-page';

/** The images nearest to another image's vector. */
export async function rankByLikeness(
  { index, models }: Using<'index' | 'models'>,
  filter: IndexFilter,
  vector: Float32Array,
  limit: number,
): Promise<Ranking> {
  const [neighbours, range] = await Promise.all([
    index.nearest(filter, vector, limit),
    models.cosineRange('image', vector),
  ]);
  return {
    hits: scoreNeighbours(neighbours, range),
    explain: () => [{ how: 'appearance', field: null, words: [] }],
  };
}
