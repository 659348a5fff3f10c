import type { ScoredAsset } from '#contract/asset';
import { presentAsset } from '../assets/present-asset';
import type { ScoredRecord } from './read-hits';

export function presentHit({ asset, score }: ScoredRecord, origin: string): ScoredAsset {
  return { ...presentAsset(asset, origin), score: Number(score.toFixed(4)) };
}
