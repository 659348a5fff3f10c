import { join } from 'node:path';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import { serveBaseline, tune, withBaseline, type Tuning } from './rig/baseline';
import { MOST_EF_SEARCH, PAGE_SIZE } from './rig/baseline-table';
import { recallAt } from './rig/float-scan';
import { growLibrary, libraryFolder, openLibraryIndex, type Trial } from './rig/grown-library';
import { HUGE, kept, LARGE, readIntoCache } from './rig/kept';
import { ask, type Address } from './rig/lean-client';
import { watchMemory } from './rig/memory';
import { embedQueries, MODEL_FOLDER, realImages, realQueries } from './rig/real-embeddings';
import { percentile, report } from './rig/report';
import { serve, type Server } from './rig/server';
import { takeTurns } from './rig/take-turns';

const RECALL_TARGET = 0.99;
const RECALL_QUERIES = 200;
const TIMED_QUERIES = 300;
const WARM_UP_QUERIES = 20;

const at = (count: number): string => `at ${count.toLocaleString('en')}`;

interface Library {
  count: number;
  data: string;
  queries: Float32Array[];
  /** The first has no filter. */
  trials: Trial[];
}

async function libraryOf(count: number): Promise<Library> {
  const images = await realImages();
  const queries = await kept(join(MODEL_FOLDER, 'queries'), () =>
    embedQueries(realQueries(RECALL_QUERIES)),
  );
  const data = libraryFolder(`library-${count}`);
  const trials = await kept(data, () => growLibrary(data, { images, count, queries }));
  return { count, data, queries, trials };
}

/** Gives each trial's recall at 10. */
async function reportRecall({ count, data, queries, trials }: Library): Promise<number[]> {
  const index = openLibraryIndex(data);
  const recalls: number[] = [];
  for (const { name, filter, truth } of trials) {
    const found: string[][] = [];
    for (const query of queries) {
      const neighbours = await index.nearest(filter, query, MAX_SEARCH_MATCHES);
      found.push(neighbours.map(({ id }) => id));
    }
    const [first, all] = [recallAt(10, found, truth), recallAt(MAX_SEARCH_MATCHES, found, truth)];
    report(`Recall@10 ${at(count)}, ${name}`, 100 * first, '%', { atLeast: 100 * RECALL_TARGET });
    report(`  and of all ${MAX_SEARCH_MATCHES} that are ranked`, 100 * all, '%');
    recalls.push(first);
  }
  await index.close();
  return recalls;
}

function reportTuning({ breadth, recall }: Tuning, wanted: number): void {
  report(`Recall@10 of the baseline ${at(LARGE)}`, 100 * recall, '%');
  report('  with ef_search', Math.min(breadth, MOST_EF_SEARCH), '');
  if (breadth > MOST_EF_SEARCH) report('  and an iterative scan for', breadth, 'rows');
  if (recall < wanted) report('  No iterative scan that was tried reaches', 100 * wanted, '%');
}

async function reportSpeed(baseline: Address, large: Server, huge: Server): Promise<void> {
  const peakMemory = watchMemory(huge.pid);
  const queries = realQueries(WARM_UP_QUERIES + TIMED_QUERIES);
  const searches = [baseline, large, huge].map(
    (server) => (round: number) =>
      ask(server, '/images/search', { q: queries[round] ?? '', top_k: `${PAGE_SIZE}` }),
  );
  const times = await takeTurns(TIMED_QUERIES, searches, WARM_UP_QUERIES);
  const [theirs = [], atLarge = [], atHuge = []] = times;
  const reportTimes = (name: string, ours: number[], atMost?: number): void => {
    report(`${name}, median`, percentile(ours, 50), 'ms');
    report(`${name}, p95`, percentile(ours, 95), 'ms');
    const ratio = percentile(ours, 95) / percentile(theirs, 95);
    if (atMost) report("  against the baseline's", ratio, '×', { atMost });
  };
  reportTimes(`Baseline ${at(LARGE)}`, theirs);
  reportTimes(`Stillroom ${at(LARGE)}`, atLarge, 1);
  reportTimes(`Stillroom ${at(HUGE)}`, atHuge, 1.3);
  report(`Peak memory of all processes ${at(HUGE)}`, peakMemory() / 1e9, 'GB', { atMost: 4 });
}

export async function prepareLibraries(): Promise<void> {
  await libraryOf(LARGE);
  await libraryOf(HUGE);
}

export function prepareBaseline(): Promise<void> {
  return withBaseline(LARGE, () => Promise.resolve());
}

export async function scale(): Promise<void> {
  const large = await libraryOf(LARGE);
  const huge = await libraryOf(HUGE);
  const [ours = 0] = await reportRecall(large);
  await reportRecall(huge);

  await withBaseline(LARGE, async (baseline) => {
    const recall = Math.min(ours, RECALL_TARGET);
    const truth = large.trials[0]?.truth ?? [];
    const tuning = await tune(baseline, { queries: large.queries, truth, recall });
    reportTuning(tuning, recall);
    await serveBaseline(baseline, tuning, (url) =>
      serve(large.data, 'off', (first) =>
        serve(huge.data, 'off', async (second) => {
          // As the baseline's tables are in PostgreSQL's cache.
          await readIntoCache(huge.data);
          await readIntoCache(large.data);
          await reportSpeed({ url }, first, second);
        }),
      ),
    );
  });
}
