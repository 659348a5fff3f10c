import { basename } from 'node:path';
import pLimit from 'p-limit';
import { colourQuestions, shelfQuestions, UNANSWERABLE, type Question } from './catalogue-queries';
import { colourQuery, LANGUAGES } from './foreign-queries';
import { catalogueShots, pathsOf, type Shot } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer, type Server } from './rig/server';

type Search = (q: string) => Promise<Shot[]>;

const inTurn = pLimit(1);

async function stock(server: Server, shots: Shot[], nameOf?: (path: string) => string) {
  const ids = await server.upload(pathsOf(shots), nameOf);
  await server.settle();
  const search: Search = async (q) => {
    const { results } = await server.client.images.search({ q, top_k: 100 });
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

/** A place that is left empty counts as wrong. */
async function precisionAtFive(search: Search, questions: Question[]): Promise<number> {
  const places = await inTurn.map(questions, async ({ q, isAnswer }) => {
    const found = await search(q);
    return [0, 1, 2, 3, 4].map((at) => found[at] !== undefined && isAnswer(found[at]));
  });
  return percentTrue(places.flat()) / 100;
}

async function reportEmpty(search: Search, language: string, queries: string[]): Promise<void> {
  const empty = await inTurn.map(queries, async (q) => (await search(q)).length === 0);
  const name = `Of ${empty.length} ${language} queries without an answer, empty`;
  report(name, percentTrue(empty), '%', { atLeast: 90 });
}

async function plainQueries(search: Search, shots: Shot[]): Promise<void> {
  const byColour = colourQuestions(shots);
  const withFive = byColour.filter(({ isAnswer }) => shots.filter(isAnswer).length >= 5);
  const english = await precisionAtFive(search, withFive);
  report(`Precision at 5 of ${withFive.length} colour and type queries`, english, '', {
    atLeast: 0.9,
  });
  const short = await inTurn.map(withFive, async ({ q }) => (await search(q)).length < 5);
  report('  with under five results', short.filter(Boolean).length, '', { atMost: 0 });
  await reportEmpty(search, 'English', UNANSWERABLE);

  for (const [name, language] of Object.entries(LANGUAGES)) {
    const asked = withFive.map((each) => ({
      ...each,
      q: colourQuery(language, each.colour, each.shelf),
    }));
    report(`Precision at 5 in ${name}`, await precisionAtFive(search, asked), '', {
      atLeast: english - 0.05,
    });
    await reportEmpty(search, name, language.lacked.split(/,\s+/));
  }

  const answers = await inTurn.map([...byColour, ...shelfQuestions(shots)], async (question) =>
    (await search(question.q)).map(question.isAnswer),
  );
  const answered = percentTrue(answers.map((found) => found.includes(true)));
  report(`Of ${answers.length} queries with an answer, answered`, answered, '%', { atLeast: 95 });
}

/** Each compares a query that rules something out with the same query that does not. */
async function exclusions(search: Search, shots: Shot[]): Promise<void> {
  const withFive = colourQuestions(shots).filter(
    ({ isAnswer }) => shots.filter(isAnswer).length >= 5,
  );
  const outcomes = await inTurn.map(withFive, async ({ q, colour, shelf }) => {
    const kind = q.slice(colour.length + 1);
    const left = await search(`${kind} not ${colour}`);
    const before = (await search(kind)).filter((shot) => shot.shelf === shelf);
    return before.map((shot) => ({
      isUnwanted: shot.colour === colour,
      isLeft: left.includes(shot),
    }));
  });
  const left = (unwanted: boolean): number =>
    percentTrue(
      outcomes.flat().flatMap(({ isUnwanted, isLeft }) => (isUnwanted === unwanted ? isLeft : [])),
    );
  report('"jacket not blue" and the like: left of that colour', left(true), '%');
  report('  and of the other colours', left(false), '%');

  const isWorn = ({ sku }: Shot): boolean => !sku.startsWith('24-');
  const unpeopled = await search('without people');
  const gear = shots.filter((shot) => !isWorn(shot));
  report('"without people": garments on a model', unpeopled.filter(isWorn).length, '');
  report(
    `  and of ${gear.length} packshots of gear`,
    unpeopled.filter((shot) => !isWorn(shot)).length,
    '',
  );
}

export async function catalogue(): Promise<void> {
  const shots = catalogueShots();
  await withServer('off', async (server) => {
    await skuQueries(await stock(server, shots, (path) => basename(path)), shots);
  });
  await withServer('off', async (server) => {
    const search = await stock(server, shots);
    await plainQueries(search, shots);
    await exclusions(search, shots);
  });
}
