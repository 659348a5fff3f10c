import { join } from 'node:path';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import { API_PREFIX } from '#contract/route';
import { withBaseline, type Baseline } from './rig/baseline';
import { PAGE_SIZE } from './rig/baseline-table';
import { recallAt } from './rig/float-scan';
import { growAssets } from './rig/grown-assets';
import { growLibrary, openLibraryIndex, type Trial } from './rig/grown-library';
import { kept, KEPT_FOLDER, readIntoCache } from './rig/kept';
import { watchMemory } from './rig/memory';
import { embedQueries, embedRealImages, realQueries } from './rig/real-embeddings';
import { percentile, report, timed } from './rig/report';
import { serve, type Server } from './rig/server';

const RECALL_QUERIES = 200;
const TIMED_QUERIES = 300;
const WARM_UP_QUERIES = 20;

interface Library {
  name: string;
  data: string;
  trials: Trial[];
}

async function reportRecall({ name, data, trials }: Library, queries: Float32Array[]) {
  const index = openLibraryIndex(data);
  for (const trial of trials) {
    const found: string[][] = [];
    for (const query of queries) {
      const neighbours = await index.nearest(trial.filter, query, MAX_SEARCH_MATCHES);
      found.push(neighbours.map(({ id }) => id));
    }
    const recall = (depth: number): number => 100 * recallAt(depth, found, trial.truth);
    report(`Recall@10 at ${name}, ${trial.name}`, recall(10), '%', { atLeast: 99 });
    report(`  and of all ${MAX_SEARCH_MATCHES} that are ranked`, recall(MAX_SEARCH_MATCHES), '%');
  }
  await index.close();
}

async function reportBaselineRecall(
  { table }: Baseline,
  library: Library,
  queries: Float32Array[],
) {
  const found: string[][] = [];
  for (const query of queries) found.push((await table.nearest(query)).map(({ id }) => id));
  const recall = recallAt(10, found, library.trials[0]?.truth ?? []);
  report(`Recall@10 of the baseline at ${library.name}`, 100 * recall, '%');
}

/** Each query goes to every server in turn, so that a slow spell of the machine falls on them all. */
async function timeSearches(servers: { url: string; apiKey?: string }[]): Promise<number[][]> {
  const times = servers.map((): number[] => []);
  for (const q of realQueries(WARM_UP_QUERIES + TIMED_QUERIES)) {
    const path = `${API_PREFIX}/images/search?${new URLSearchParams({ q, top_k: `${PAGE_SIZE}` }).toString()}`;
    for (const [at, { url, apiKey = '' }] of servers.entries()) {
      const search = async (): Promise<unknown> => {
        const response = await fetch(url + path, {
          headers: { authorization: `Bearer ${apiKey}` },
        });
        if (!response.ok) throw new Error(`The search for "${q}" gave ${await response.text()}`);
        return response.json();
      };
      times[at]?.push(await timed(search));
    }
  }
  return times.map((all) => all.slice(WARM_UP_QUERIES));
}

async function reportSpeed(baseline: Baseline, large: Server, huge: Server): Promise<void> {
  const peakMemory = watchMemory(huge.pid);
  const [theirs = [], atLarge = [], atHuge = []] = await timeSearches([baseline, large, huge]);
  const reportTimes = (name: string, times: number[], atMost?: number): void => {
    report(`${name}, median`, percentile(times, 50), 'ms');
    report(`${name}, p95`, percentile(times, 95), 'ms');
    const ratio = percentile(times, 95) / percentile(theirs, 95);
    if (atMost) report("  against the baseline's", ratio, '×', { atMost });
  };
  reportTimes('Baseline at 100,000', theirs);
  reportTimes('Stillroom at 100,000', atLarge, 0.75);
  reportTimes('Stillroom at 1,000,000', atHuge, 1);
  report('Peak memory of all processes at 1,000,000', peakMemory() / 1e9, 'GB', { atMost: 4 });
}

/** The libraries are slow to make, so they are kept for the next run. */
export async function scale(): Promise<void> {
  const images = await kept(join(KEPT_FOLDER, 'images'), embedRealImages);
  const queries = await kept(join(KEPT_FOLDER, 'queries'), () =>
    embedQueries(realQueries(RECALL_QUERIES)),
  );
  async function libraryOf(count: number): Promise<Library> {
    const data = join(KEPT_FOLDER, `library-${count}`);
    const trials = await kept(data, () => growLibrary(data, { images, count, queries }));
    return { name: count.toLocaleString('en'), data, trials };
  }
  const large = await libraryOf(100_000);
  const huge = await libraryOf(1_000_000);
  await reportRecall(large, queries);
  await reportRecall(huge, queries);

  const sameAssets = growAssets(images, { workspace: 'bench', count: 100_000 });
  await withBaseline(join(KEPT_FOLDER, 'postgres'), sameAssets, async (baseline) => {
    await reportBaselineRecall(baseline, large, queries);
    await serve(large.data, 'off', (first) =>
      serve(huge.data, 'off', async (second) => {
        // As the baseline's tables are in PostgreSQL's cache.
        await readIntoCache(huge.data);
        await readIntoCache(large.data);
        await reportSpeed(baseline, first, second);
      }),
    );
  });
}
