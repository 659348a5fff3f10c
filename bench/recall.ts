import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { readVector } from '#core/library/assets/vectors';
import { openDataFolder } from '#local/data-folder';
import { openAccounts } from '#local/identity/accounts';
import type { Precision } from '#local/models/graphs/graph-names';
import { ensureModelFiles } from '#local/models/model-files';
import { ImageTower } from '#local/models/siglip/image-tower';
import { TextTower } from '#local/models/siglip/text-tower';
import { SIGLIP2 } from '#local/models/weights/pinned-models';
import { captioned, pathsOf } from './rig/data-sets';
import { dot } from './rig/grown-vectors';
import { percentTrue, report } from './rig/report';
import { withServer, WORKSPACE, type Server } from './rig/server';

const threads = availableParallelism();

/** How many points of recall the words and the cut-off may cost. */
const ALLOWED_LOSS = { off: 0.5, local: 0 };

/** For each query, how many of the images are nearer to it than the right one. */
async function ranksByVectors(
  images: Float32Array[],
  queries: string[],
  precision: Precision,
): Promise<number[]> {
  const tower = await TextTower.open({ precision, threads });
  const ranks: number[] = [];
  for (const [right, query] of queries.entries()) {
    const vector = await tower.embed(query);
    const cosines = images.map((image) => dot(image, vector));
    ranks.push(cosines.filter((cosine) => cosine > (cosines[right] ?? 1)).length);
  }
  await tower.close();
  return ranks;
}

async function floatVectors(paths: string[]): Promise<Float32Array[]> {
  await ensureModelFiles('siglip2', 'float');
  const tower = await ImageTower.open({ precision: 'float', threads });
  const vectors: Float32Array[] = [];
  for (const path of paths) vectors.push(await tower.embed(await readFile(path)));
  await tower.close();
  return vectors;
}

async function storedVectors({ data }: Server, ids: string[]): Promise<Float32Array[]> {
  const folder = openDataFolder(data);
  const accounts = await openAccounts(folder);
  const workspace = accounts.memberships.findOrCreateOrganization(WORKSPACE);
  accounts.close();
  const vectors: Float32Array[] = [];
  for (const id of ids) {
    const vector = await readVector(folder.table, { workspace, id }, SIGLIP2.name);
    if (!vector) throw new Error(`${id} has no vector`);
    vectors.push(vector);
  }
  folder.close();
  return vectors;
}

async function ranksOverHttp({ client }: Server, ids: string[], queries: string[]) {
  const ranks: number[] = [];
  for (const [right, q] of queries.entries()) {
    const { results } = await client.images.search({ q, top_k: 5 });
    const rank = results.findIndex(({ id }) => id === ids[right]);
    ranks.push(rank < 0 ? Infinity : rank);
  }
  return ranks;
}

export async function recall(): Promise<void> {
  const photos = captioned();
  const queries = photos.map(({ captions: [first = ''] }) => first);
  const within = (depth: number, ranks: number[]): number =>
    percentTrue(ranks.map((rank) => rank < depth));

  const model = await ranksByVectors(await floatVectors(pathsOf(photos)), queries, 'float');
  for (const depth of [1, 5]) {
    report(`Recall at ${depth}, the model in full precision`, within(depth, model), '%');
  }

  for (const descriptions of ['off', 'local'] as const) {
    await withServer(descriptions, async (server) => {
      const ids = await server.upload(pathsOf(photos));
      await server.settle();
      const alone = await ranksByVectors(await storedVectors(server, ids), queries, 'int8');
      const ours = await ranksOverHttp(server, ids, queries);
      for (const depth of [1, 5]) {
        const name = `Recall at ${depth}, descriptions ${descriptions}`;
        const least = [within(depth, alone) - ALLOWED_LOSS[descriptions], within(depth, model) - 1];
        report(`${name}, our vectors alone`, within(depth, alone), '%');
        report(`${name}, through the API`, within(depth, ours), '%', {
          atLeast: Math.max(...least),
        });
      }
    });
  }
}
