import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { BaselineTable, MOST_EF_SEARCH, PAGE_SIZE } from './baseline-table';
import { recallAt } from './float-scan';
import { growAssets } from './grown-assets';
import { KEPT_FOLDER } from './kept';
import { withPostgres } from './postgres';
import { MODEL, realImages } from './real-embeddings';

const steps = (first: number, last: number, step: number): number[] =>
  Array.from({ length: (last - first) / step + 1 }, (_, at) => first + at * step);

/** From the least that fills a page. */
const BREADTHS = [...steps(PAGE_SIZE, MOST_EF_SEARCH, 10), ...steps(1500, 8000, 500)];

export interface Baseline {
  database: string;
  table: BaselineTable;
}

export interface Tuning {
  breadth: number;
  /** At 10, from 0 to 1. */
  recall: number;
}

/** Runs `work` on the first `count` grown assets in PostgreSQL, which are kept for the next run. */
export function withBaseline<Result>(
  count: number,
  work: (baseline: Baseline) => Promise<Result>,
): Promise<Result> {
  return withPostgres(join(KEPT_FOLDER, 'postgres'), async (database) => {
    const table = await BaselineTable.open(database);
    try {
      const name = `${count} by ${MODEL}`;
      if (!(await table.holds(name)))
        await table.fill(name, growAssets(await realImages(), { workspace: 'bench', count }));
      await table.warmUp();
      return await work({ database, table });
    } finally {
      await table.close();
    }
  });
}

/**
 * The least breadth that reaches the recall. If none does, it is the most `ef_search`, since a search
 * that is broader in vain would only flatter us.
 */
export async function tune(
  { table }: Baseline,
  { queries, truth, recall }: { queries: Float32Array[]; truth: string[][]; recall: number },
): Promise<Tuning> {
  async function attempt(breadth: number): Promise<Tuning> {
    await table.setBreadth(breadth);
    const found: string[][] = [];
    for (const query of queries) found.push((await table.nearest(query)).map(({ id }) => id));
    return { breadth, recall: recallAt(10, found, truth) };
  }

  let least: Tuning | undefined;
  for (let left = BREADTHS; left.length > 0;) {
    const middle = Math.floor(left.length / 2);
    const tried = await attempt(left[middle] ?? 0);
    if (tried.recall >= recall) least = tried;
    left = tried === least ? left.slice(0, middle) : left.slice(middle + 1);
  }
  return least ?? attempt(MOST_EF_SEARCH);
}

/** Runs `work` against a search built like Immich's, with our text model. */
export async function serveBaseline<Result>(
  { database }: Baseline,
  { breadth }: Tuning,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = fork(new URL('baseline-server.ts', import.meta.url), [database, `${breadth}`]);
  const exited = once(server, 'exit');
  try {
    const [url] = (await Promise.race([once(server, 'message'), exited])) as unknown[];
    if (typeof url !== 'string') throw new Error("The baseline's server did not start");
    return await work(url);
  } finally {
    server.kill();
    await exited;
  }
}
