import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { VerifiedAsset } from '../assets/asset-record';
import type { Plan } from './plan-variant';

/** sharp shares Node's four pool threads with the file system and with ingest. */
const AT_ONCE = Math.min(availableParallelism(), 2);
/** Past either, a render takes seconds and hundreds of megabytes. */
const HEAVY_PIXELS = { read: 50e6, written: 12e6 };

const lanes = { light: pLimit(AT_ONCE), heavy: pLimit(1), drawn: pLimit(AT_ONCE) };
const turns = new Map<string, { limit: LimitFunction; waiting: number }>();

function laneFor({ picture }: VerifiedAsset, { box, animated }: Plan): LimitFunction {
  const frames = animated ? picture.frames : 1;
  const heavy =
    frames * picture.width * picture.height > HEAVY_PIXELS.read ||
    frames * box.width * box.height > HEAVY_PIXELS.written;
  if (heavy) return lanes.heavy;
  return picture.mime === 'image/svg+xml' ? lanes.drawn : lanes.light;
}

/** Runs a render when there is room. Assets take turns, so a flood on one holds up no other. */
export async function inTurn<Result>(
  asset: VerifiedAsset,
  plan: Plan,
  render: () => Promise<Result>,
): Promise<Result> {
  const turn = turns.get(asset.id) ?? { limit: pLimit(AT_ONCE), waiting: 0 };
  turns.set(asset.id, turn);
  turn.waiting++;
  try {
    return await turn.limit(() => laneFor(asset, plan)(render));
  } finally {
    if (--turn.waiting === 0) turns.delete(asset.id);
  }
}
