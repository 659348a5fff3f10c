import type { ScoredAsset } from '#contract/match';
import { presentAsset } from '../assets/present-asset';
import type { Result, ResultPage } from './result-page';

export function presentHit({ asset, score, weak, matches }: Result, origin: string): ScoredAsset {
  return { ...presentAsset(asset, origin), score: Number(score.toFixed(4)), weak, matches };
}

export function presentPage(
  { results, total, weakerTotal }: ResultPage,
  origin: string,
): { count: number; total: number; weaker_total: number; results: ScoredAsset[] } {
  return {
    count: results.length,
    total,
    weaker_total: weakerTotal,
    results: results.map((result) => presentHit(result, origin)),
  };
}
