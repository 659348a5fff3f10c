import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { queryWords } from '#core/base/words';
import { MAX_THREADS } from '#local/models/local-models';
import { ensureModelFiles } from '#local/models/model-files';
import { ImageTower } from '#local/models/siglip/image-tower';
import { TextTower } from '#local/models/siglip/text-tower';
import { DEFAULT_VARIANT, VARIANTS } from '#local/models/siglip/variants';
import { captioned, labelled } from './data-sets';
import type { Seed } from './grown-vectors';
import { kept, KEPT_FOLDER } from './kept';

export interface RealImage extends Seed {
  /** What people have said of it. */
  texts: string[];
}

export const MODEL = VARIANTS[DEFAULT_VARIANT].pinned.name;
/** For all that is made from this model's embeddings. */
export const MODEL_FOLDER = join(KEPT_FOLDER, MODEL);

/** As the server runs its text model. */
export const TOWER = {
  precision: 'int8',
  threads: Math.min(availableParallelism(), MAX_THREADS),
} as const;

async function embedRealImages(): Promise<RealImage[]> {
  const images = [
    // The first caption is left for the queries.
    ...captioned().map(({ path, captions }) => ({ path, kind: 'photo', texts: captions.slice(1) })),
    ...labelled('catalogue', 'title').map(({ path, label }) => ({
      path,
      kind: 'catalogue',
      texts: [label],
    })),
  ];

  await ensureModelFiles(DEFAULT_VARIANT, TOWER.precision);
  const tower = await ImageTower.open(TOWER);
  const embedded: RealImage[] = [];
  for (const { path, ...image } of images)
    embedded.push({ ...image, vector: await tower.embed(await readFile(path)) });
  await tower.close();
  return embedded;
}

export function realImages(): Promise<RealImage[]> {
  return kept(join(MODEL_FOLDER, 'images'), embedRealImages);
}

/** All different: whole captions, a few words of one, and a colour with a product's title, in turn. */
export function realQueries(count: number): string[] {
  const colours = labelled('catalogue', 'colour');
  const titles = labelled('catalogue', 'title');
  const queries = captioned().flatMap(({ captions: [caption = ''] }, at) => {
    if (at % 4 < 2) return caption;
    if (at % 4 === 2)
      return queryWords(caption)
        .slice(0, 1 + (at % 3))
        .join(' ');
    const product = titles[at % titles.length]?.label.split(' ').slice(-2).join(' ') ?? '';
    return `${colours[at % colours.length]?.label ?? ''} ${product}`.trim().toLowerCase();
  });
  return [...new Set(queries)].slice(0, count);
}

export async function embedQueries(queries: string[]): Promise<Float32Array[]> {
  await ensureModelFiles(DEFAULT_VARIANT, TOWER.precision);
  const tower = await TextTower.open(TOWER);
  const vectors: Float32Array[] = [];
  for (const query of queries) vectors.push(await tower.embed(query));
  await tower.close();
  return vectors;
}
