import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { indexFiles } from '#local/prepare-index-file';
import { LibraryFile } from '#local/upkeep/library-file';
import { Stillroom } from '#sdk/stillroom';
import { percentile, report } from './rig/report';
import { createKey, launch, serve } from './rig/server';
import { stockedLibrary } from './rig/stocked-library';

const SIZES = [10_000, 100_000];
const RESTARTS = 5;
const POLL_MS = 50;
/** Long enough for any work that starts late to show. */
const LINGER_MS = 3000;
/** Every request is counted, in these. */
const USAGE_ROWS = /#(key-hours|key-use|days|receipt|recent-searches)\b/;
const NONE = { atMost: 0 };

/** What would show a write to a folder that nothing is serving. */
async function stateOf(data: string) {
  const library = new LibraryFile(data);
  const everIn = (table: string): number =>
    library.database.get<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = ?', table)
      ?.seq ?? 0;
  // A row gets a new rowid whenever it is written.
  const sql = "SELECT rowid || ' ' || pk || ' ' || sk AS row FROM items";
  const rows = new Set(library.database.all<{ row: string }>(sql).map(({ row }) => row));
  const counts = { jobs: everIn('messages'), changes: everIn('changes') };
  library.close();

  const index = createHash('sha256');
  for (const name of await indexFiles(data))
    await pipeline(createReadStream(join(data, name)), index, { end: false });
  return { ...counts, rows, index: index.digest('hex') };
}

async function writesDuring(data: string, work: () => Promise<unknown>) {
  const before = await stateOf(data);
  await work();
  const after = await stateOf(data);
  return {
    jobs: after.jobs - before.jobs,
    changes: after.changes - before.changes,
    rows: [...after.rows].filter((row) => !before.rows.has(row) && !USAGE_ROWS.test(row)).length,
    index: Number(after.index !== before.index),
  };
}

/** Seconds from the start of the process to each first answer, asked for in this order. */
function firstAnswers(data: string, apiKey: string, count: number): Promise<[string, number][]> {
  const start = performance.now();
  return launch(data, 'off', async (url) => {
    const { images } = new Stillroom({ url, apiKey, maxRetries: 0 });
    const marks: [string, number][] = [];
    function mark(name: string, isWhole: boolean): void {
      if (!isWhole) throw new Error(`The first ${name} after a restart lacked images`);
      marks.push([name, (performance.now() - start) / 1000]);
    }
    const search = () => images.search({ q: 'dog on the beach', top_k: 50 });

    mark('list', (await images.list()).total === count);
    mark('filtered list', (await images.list({ min_width: 1 })).total === count);
    mark('search', (await search()).count === 50);
    while ((await search()).words_only) await sleep(POLL_MS);
    mark('search by meaning', true);
    await sleep(LINGER_MS);
    return marks;
  });
}

export async function restart(): Promise<void> {
  for (const count of SIZES) {
    const { data } = await stockedLibrary(count);
    const name = count.toLocaleString('en');
    await serve(data, 'off', () => Promise.resolve());
    const apiKey = createKey(data);

    const marks: [string, number][] = [];
    const used = await writesDuring(data, async () => {
      for (let run = 0; run < RESTARTS; run++)
        marks.push(...(await firstAnswers(data, apiKey, count)));
    });
    // Counting a request takes a job, so jobs are counted in a run that gets no request.
    const left = await writesDuring(data, () => launch(data, 'off', () => sleep(3 * LINGER_MS)));

    for (const answer of new Map(marks).keys()) {
      const seconds = marks.filter(([name]) => name === answer).map(([, time]) => time);
      report(`First ${answer} at ${name}`, percentile(seconds, 50), 's');
    }
    report('  jobs queued', left.jobs, '', NONE);
    report('  changes fed to the workers', used.changes + left.changes, '', NONE);
    report('  rows written, but for those that count requests', used.rows + left.rows, '', NONE);
    report("  changes to the index file's SHA-256", used.index + left.index, '', NONE);
  }
}
