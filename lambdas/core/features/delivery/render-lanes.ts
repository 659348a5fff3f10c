import pLimit, { type LimitFunction } from 'p-limit';
import { withMemory } from '#core/base/memory-budget';
import type { VerifiedAsset } from '#core/library/assets/asset-record';
import type { Plan } from './plan-variant';
import { renderCost } from './rendering/render-cost';

const AT_ONCE = 2;

const turns = new Map<string, { limit: LimitFunction; waiting: number }>();

/** Runs a render when there is room. Assets take turns, so a flood on one holds up no other. */
export async function inTurn<Result>(
  { workspace, id, file, picture }: VerifiedAsset,
  plan: Plan,
  render: () => Promise<Result>,
): Promise<Result> {
  const { size } = picture.full ?? file;
  const bytes = size + renderCost(size, picture, plan);
  const claim = { workspace, bytes, apart: picture.mime === 'image/svg+xml' };
  const turn = turns.get(id) ?? { limit: pLimit(AT_ONCE), waiting: 0 };
  turns.set(id, turn);
  turn.waiting++;
  try {
    return await turn.limit(() => withMemory(claim, render));
  } finally {
    if (--turn.waiting === 0) turns.delete(id);
  }
}
