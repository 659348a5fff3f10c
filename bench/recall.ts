import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { ensureModelFiles } from '#local/models/model-files';
import { ImageTower } from '#local/models/siglip/image-tower';
import { TextTower } from '#local/models/siglip/text-tower';
import { captioned, pathsOf } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer } from './rig/server';

function dot(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
}

/** For each query, how many images the float model puts ahead of the right one. */
async function ranksOfModel(paths: string[], queries: string[]): Promise<number[]> {
  await ensureModelFiles('siglip', 'float');
  const options = { precision: 'float', threads: availableParallelism() } as const;
  const [imageTower, textTower] = [await ImageTower.open(options), await TextTower.open(options)];
  const images: Float32Array[] = [];
  for (const path of paths) images.push(await imageTower.embed(await readFile(path)));

  const ranks: number[] = [];
  for (const [right, query] of queries.entries()) {
    const vector = await textTower.embed(query);
    const cosines = images.map((image) => dot(image, vector));
    ranks.push(cosines.filter((cosine) => cosine > (cosines[right] ?? 1)).length);
  }
  await Promise.all([imageTower.close(), textTower.close()]);
  return ranks;
}

function ranksOverHttp(paths: string[], queries: string[]): Promise<number[]> {
  return withServer('off', async (server) => {
    const ids = await server.upload(paths);
    await server.settle();
    const ranks: number[] = [];
    for (const [right, q] of queries.entries()) {
      const { results } = await server.client.images.search({ q, top_k: 5 });
      const rank = results.findIndex(({ id }) => id === ids[right]);
      ranks.push(rank < 0 ? Infinity : rank);
    }
    return ranks;
  });
}

export async function recall(): Promise<void> {
  const photos = captioned();
  const queries = photos.map(({ captions: [first = ''] }) => first);
  const ours = await ranksOverHttp(pathsOf(photos), queries);
  const model = await ranksOfModel(pathsOf(photos), queries);

  for (const depth of [1, 5]) {
    const within = (ranks: number[]): number => percentTrue(ranks.map((rank) => rank < depth));
    report(`Recall at ${depth}, the model in full precision`, within(model), '%');
    report(`Recall at ${depth}, through the API`, within(ours), '%', {
      atLeast: within(model) - 1,
    });
  }
}
