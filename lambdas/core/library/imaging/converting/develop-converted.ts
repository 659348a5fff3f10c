import { readBytes, type FileBytes } from '#core/base/file-bytes';
import { MOST_BYTES, withMemory } from '#core/base/memory-budget';
import { develop, type Developed } from '../develop-image';
import { readEmbedded } from '../embedded/read-embedded';
import { tooLargeToDecode } from '../image-errors';
import { inspectImage } from '../inspect-image';
import type { Picture } from '../picture';
import { convertFile } from './convert-file';

/** Besides two copies of the file. Enough for a phone's HEIC, a page, or a RAW file's JPEG. */
const USUAL_BYTES = 450e6;

interface Terms {
  mostBytes: number;
  /** Turns what goes wrong with the full-size picture into the file's reason. */
  refuse: (error: unknown) => never;
  keep: (developed: Developed) => Promise<void>;
}

/**
 * Makes a file's full-size picture, and everything else from that. Only the decoder can tell what
 * it needs, so one that finds the usual claim too small is run again with the largest.
 */
export async function developConverted(
  workspace: string,
  file: FileBytes,
  { mostBytes, refuse, keep }: Terms,
): Promise<Developed> {
  async function attempt(memory: number): Promise<Developed | undefined> {
    const conversion = await convertFile(file, { memory, mostMemory: MOST_BYTES });
    if (!conversion) return undefined;
    const { full, mask, embedded, ...facts } = conversion;
    const header = await inspectImage(full).catch(refuse);
    const tags = embedded ?? (await readEmbedded(await readBytes(file)));
    const { picture, ...rest } = await develop(full, header, tags).catch(refuse);
    const made = { mime: header.mime, size: full.length };
    const shown: Picture = { ...picture, ...facts, full: made, hasClippingPath: mask && true };
    const developed = { ...rest, full, mask, picture: shown };
    await keep(developed);
    return developed;
  }

  for (const bytes of new Set([Math.min(USUAL_BYTES + 2 * file.length, mostBytes), mostBytes])) {
    const claim = { workspace, bytes, isUpload: true, apart: true };
    const developed = await withMemory(claim, () => attempt(bytes));
    if (developed) return developed;
  }
  throw tooLargeToDecode(mostBytes);
}
