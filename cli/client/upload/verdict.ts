import type { Stillroom } from '#sdk/stillroom';
import { hasCode } from '../../explain';
import { type Failure, failure } from '../batch-failure';

/** What the server made of a file's bytes. */
export type Verdict = 'accepted' | 'unknown' | Failure;

export async function verdictOn({ images }: Stillroom, id: string): Promise<Verdict> {
  try {
    const asset = await images.get(id);
    if (asset.failure) return failure(asset.failure.code, asset.failure.message);
    return asset.mime ? 'accepted' : 'unknown';
  } catch (error) {
    if (!hasCode(error, 'NOT_FOUND')) throw error;
    return failure('NOT_FOUND', 'It was deleted while it was being uploaded.');
  }
}
