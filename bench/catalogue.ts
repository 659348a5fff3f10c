import { basename } from 'node:path';
import pLimit from 'p-limit';
import { colourQuestions, shelfQuestions, UNANSWERABLE } from './catalogue-queries';
import { catalogueShots, pathsOf, type Shot } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer, type Server } from './rig/server';

type Search = (q: string) => Promise<Shot[]>;

const inTurn = pLimit(1);

async function stock(server: Server, shots: Shot[], nameOf?: (path: string) => string) {
  const ids = await server.upload(pathsOf(shots), nameOf);
  await server.settle();
  const search: Search = async (q) => {
    const { results } = await server.client.images.search({ q, top_k: 50 });
    return results.flatMap(({ id }) => shots[ids.indexOf(id)] ?? []);
  };
  return search;
}

/** The set names the files of 24-MB04 mb04-…, and a few files hold nothing of their SKU. */
function namedForSku({ path, sku }: Shot): boolean {
  return basename(path).includes(sku.replace(/^\d+-/, '').toLowerCase());
}

async function skuQueries(search: Search, shots: Shot[]): Promise<void> {
  const skus = [...new Set(shots.filter(namedForSku).map(({ sku }) => sku))];
  const typed = skus.flatMap((sku) => [sku, sku.toLowerCase()].map((q) => ({ sku, q })));
  const outcomes = await inTurn.map(typed, async ({ sku, q }) => {
    const count = shots.filter((shot) => shot.sku === sku).length;
    const first = (await search(q)).slice(0, count);
    return first.filter((shot) => shot.sku === sku).length === count;
  });
  report(`Of ${skus.length} SKUs, all shots first`, percentTrue(outcomes), '%', { atLeast: 100 });
}

async function plainQueries(search: Search, shots: Shot[]): Promise<void> {
  const byColour = colourQuestions(shots);
  const withFive = byColour.filter(({ isAnswer }) => shots.filter(isAnswer).length >= 5);
  const places = await inTurn.map(withFive, async ({ q, isAnswer }) => {
    const found = await search(q);
    return [0, 1, 2, 3, 4].map((at) => found[at] !== undefined && isAnswer(found[at]));
  });
  const precision = percentTrue(places.flat()) / 100;
  report(`Precision at 5 of ${withFive.length} colour and type queries`, precision, '', {
    atLeast: 0.9,
  });

  const empty = await inTurn.map(UNANSWERABLE, async (q) => (await search(q)).length === 0);
  report(`Of ${empty.length} queries without an answer, empty`, percentTrue(empty), '%', {
    atLeast: 90,
  });

  const answers = await inTurn.map([...byColour, ...shelfQuestions(shots)], async (question) =>
    (await search(question.q)).map(question.isAnswer),
  );
  const answered = percentTrue(answers.map((found) => found.includes(true)));
  report(`Of ${answers.length} queries with an answer, answered`, answered, '%', { atLeast: 95 });
}

export async function catalogue(): Promise<void> {
  const shots = catalogueShots();
  await withServer('off', async (server) => {
    await skuQueries(await stock(server, shots, (path) => basename(path)), shots);
  });
  await withServer('off', async (server) => plainQueries(await stock(server, shots), shots));
}
