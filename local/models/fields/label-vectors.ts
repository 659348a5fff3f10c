import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RECIPE } from '../graphs/graph-names';
import type { ModelFolder } from '../model-folder';
import { publishFolder } from '../publish-folder';
import { SHOWS_TEXT } from '../reading/text-likely';
import type { Variant } from '../siglip/variants';
import { TAG_CAPTIONS } from '../tags/read-tags';
import { captionsOf, type LabelVectors } from './question';
import { QUESTIONS } from './read-fields';

const VECTORS_FILE = 'vectors.bin';
const CAPTIONS = [...new Set([...[...QUESTIONS, SHOWS_TEXT].flatMap(captionsOf), ...TAG_CAPTIONS])];

export function labelVectorsFolder(folder: ModelFolder, variant: Variant): string {
  const hash = createHash('sha256').update(JSON.stringify(CAPTIONS)).digest('hex');
  return join(folder.built, `${variant}-labels-${hash.slice(0, 12)}-r${RECIPE}`);
}

export function writeLabelVectors(
  folder: ModelFolder,
  variant: Variant,
  embed: (caption: string) => Promise<Float32Array>,
): Promise<void> {
  return publishFolder(labelVectorsFolder(folder, variant), async (draft) => {
    const vectors: Uint8Array[] = [];
    for (const caption of CAPTIONS)
      vectors.push(new Uint8Array((await embed(caption)).slice().buffer));
    await writeFile(join(draft, VECTORS_FILE), Buffer.concat(vectors), { flush: true });
  });
}

export async function readLabelVectors(
  folder: ModelFolder,
  variant: Variant,
): Promise<LabelVectors> {
  const bytes = await readFile(join(labelVectorsFolder(folder, variant), VECTORS_FILE));
  const values = new Float32Array(new Uint8Array(bytes).buffer);
  const width = values.length / CAPTIONS.length;
  return new Map(CAPTIONS.map((text, at) => [text, values.subarray(at * width, (at + 1) * width)]));
}
