import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { NO_IMAGE_FOR_SIDECAR } from '#contract/deliveries';
import { MAX_SIDECAR_BYTES } from '#contract/limits';
import { SIDECAR_TOO_LARGE, sidecarText } from '#contract/sidecars';
import type { Stillroom } from '#sdk/stillroom';
import { hasCode } from '../../explain';
import { failure, ItemError } from '../batch-failure';
import type { Outcome } from '../batch-report';
import { skip, type Candidate } from './walk';
import { unpackToMemory } from './zipped-files';

export const BAD_SIDECAR = 'UNREADABLE_SIDECAR';

export interface Sidecar {
  content: Blob;
  /** As an image's `sidecar_sha256` gives it. */
  sha256: string;
}

export async function readSidecar({ file, zipped }: Candidate): Promise<Sidecar> {
  const { size } = zipped ?? (await stat(file));
  if (size > MAX_SIDECAR_BYTES) throw new ItemError(BAD_SIDECAR, SIDECAR_TOO_LARGE);
  const bytes = await (zipped ? unpackToMemory(zipped) : readFile(file));
  const sha256 = createHash('sha256').update(sidecarText(bytes)).digest('hex');
  return { content: new Blob([bytes]), sha256 };
}

/** One that came without its image may be for an image that the library has. */
export async function sendAlone(
  { images }: Stillroom,
  candidate: Candidate,
): Promise<Outcome<'applied' | 'skipped'>> {
  const { file, path = basename(file), named } = candidate;
  const { content } = await readSidecar(candidate);
  const refuse = named ? failure : skip;
  try {
    const [id] = (await images.applySidecar({ path, sidecar: content })).image_ids;
    return id ? { status: 'applied', id } : refuse('NO_IMAGE', NO_IMAGE_FOR_SIDECAR);
  } catch (error) {
    if (!hasCode(error, 'FORBIDDEN')) throw error;
    return refuse('NO_IMAGE', 'No image came with this sidecar, and the key may not look for one.');
  }
}
