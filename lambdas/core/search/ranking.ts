import type { CosineRange } from '../ports/cosine-range';
import type { Neighbour } from '../ports/search-index';

export interface Hit {
  id: string;
  score: number;
  weak: boolean;
}

/** Puts cosines on a scale from 0 to 1, and drops what is unrelated. */
export function scoreNeighbours(
  neighbours: Neighbour[],
  { unrelated, certain }: CosineRange,
): Hit[] {
  return neighbours
    .map(({ id, cosine }) => ({
      id,
      score: Math.min((cosine - unrelated) / (certain - unrelated), 1),
      weak: false,
    }))
    .filter(({ score }) => score > 0);
}

/** Takes each list as independent evidence. Equal scores keep the order that they came in. */
export function combineHits(...lists: Hit[][]): Hit[] {
  const doubt = new Map<string, number>();
  for (const { id, score } of lists.flat()) doubt.set(id, (doubt.get(id) ?? 1) * (1 - score));
  return [...doubt]
    .map(([id, left]) => ({ id, score: 1 - left, weak: false }))
    .sort((a, b) => b.score - a.score);
}
