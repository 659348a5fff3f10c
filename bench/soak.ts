import { spawnSync } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LibraryFile } from '#local/upkeep/library-file';
import { Stillroom } from '#sdk/stillroom';
import { captioned, fullSize, labelled, pathsOf } from './rig/data-sets';
import { pick, seededRandom } from './rig/grown-vectors';
import { ownResidentBytes, residentBytes } from './rig/memory';
import { percentile, report, timed } from './rig/report';
import { COMMAND, withServer, type Server } from './rig/server';
import { actionsOf, type Scene } from './soak-visitor';

const MINUTES = Number(process.env.STILLROOM_BENCH_MINUTES ?? 10);
const CLIENTS = 50;
const MEAN_PAUSE_MS = 1000;
const STARTING_LIBRARY = 300;
const GALLERY_IMAGES = 60;
const SAMPLE_MS = 500;
/** Memory is reported for each tenth of the run. The first two fill the caches. */
const TENTHS = { count: 10, early: [2, 5], late: [7, 10] } as const;
const FLAT = { atMost: 1.1 };
const NONE = { atMost: 0 };
/** Another client deleted the image, or changed it at the same moment. */
const LOST_RACE = [404, 409];
/** Where `fetch` announces each response, whoever asked for it. */
const RESPONSES = 'undici:request:headers';

interface Tally {
  times: Map<string, number[]>;
  /** Broken connections, time-outs and refusals that no race explains. */
  failures: string[];
}

function* inCircles(items: string[]): Generator<string, never> {
  for (;;) yield* items;
}

async function setScene(server: Server): Promise<Scene> {
  const { url, apiKey } = server;
  const shop = pathsOf(labelled('catalogue', 'sku'));
  const ids = await server.upload(shop.slice(0, STARTING_LIBRARY));
  await server.settle();

  // A retry would hide the answer that caused it.
  const client = new Stillroom({ url, apiKey, maxRetries: 0 });
  const collection = await client.collections.create({ name: 'Lookbook' });
  for (const id of ids.slice(0, GALLERY_IMAGES))
    await client.images.update(id, { add_collections: [collection.id] });
  const share = await client.shares.create({ collection_id: collection.id });
  return {
    client,
    ids,
    photos: inCircles(pathsOf(captioned())),
    cameraPhotos: fullSize(),
    queries: [
      ...captioned().map(({ captions: [caption = ''] }) => caption),
      ...labelled('catalogue', 'title').map(({ label }) => label),
    ],
    galleryToken: share.url.slice(share.url.lastIndexOf('/') + 1),
  };
}

async function visit(scene: Scene, seed: number, end: number, { times, failures }: Tally) {
  const random = seededRandom(seed);
  const actions = actionsOf(scene, random).flatMap(([name, weight, act]) =>
    Array.from({ length: weight }, () => ({ name, act })),
  );
  for (;;) {
    await sleep(2 * MEAN_PAUSE_MS * random());
    if (performance.now() >= end) return;
    const { name, act } = pick(actions, random);
    try {
      const ms = await timed(act);
      times
        .set(name, times.get(name) ?? [])
        .get(name)
        ?.push(ms);
    } catch (error) {
      const { status = 0 } = error as { status?: number };
      if (!LOST_RACE.includes(status)) failures.push(`${name}: ${String(error)}`);
    }
  }
}

async function statusesDuring(work: () => Promise<unknown>): Promise<Map<number, number>> {
  const counts = new Map<number, number>();
  function count(message: unknown): void {
    const { statusCode } = (message as { response: { statusCode: number } }).response;
    counts.set(statusCode, (counts.get(statusCode) ?? 0) + 1);
  }
  subscribe(RESPONSES, count);
  await work().finally(() => unsubscribe(RESPONSES, count));
  if (counts.size === 0) throw new Error(`Nothing was announced on ${RESPONSES}`);
  return counts;
}

/** In MB, for each tenth. It prints them as it goes. */
async function sampleMemory({ pid }: Server, start: number, end: number) {
  const tenths: { all: number[]; own: number[] }[] = [];
  for (let tenth = 1; tenth <= TENTHS.count; tenth++) {
    const [all, own]: [number[], number[]] = [[], []];
    while (performance.now() < start + ((end - start) * tenth) / TENTHS.count) {
      all.push(residentBytes(pid) / 1e6);
      own.push(ownResidentBytes(pid) / 1e6);
      await sleep(SAMPLE_MS);
    }
    const minute = (MINUTES * tenth) / TENTHS.count;
    const load = loadavg()[0]?.toFixed(1) ?? '';
    report(`Minute ${minute}, at a load of ${load}: all processes`, percentile(all, 50), 'MB');
    report('  the server alone', percentile(own, 50), 'MB');
    tenths.push({ all, own });
  }
  return tenths;
}

function reportMemory(name: string, tenths: number[][]): void {
  const median = (span: readonly [number, number]): number =>
    percentile(tenths.slice(...span).flat(), 50);
  report(
    `Memory of ${name}, late against early`,
    median(TENTHS.late) / median(TENTHS.early),
    '×',
    FLAT,
  );
  report('  its peak', Math.max(...tenths.flat()), 'MB');
}

function reportAnswers(statuses: Map<number, number>, { times, failures }: Tally): void {
  for (const [name, some] of [...times].sort())
    report(`p95 of ${name}, ${some.length} times`, percentile(some, 95), 'ms');
  let faults = 0;
  for (const [status, count] of [...statuses].sort()) {
    report(`Responses with ${status}`, count, '');
    if (status >= 500) faults += count;
  }
  report('Responses with 5xx', faults, '', NONE);
  report('Actions that failed, but for a lost race', failures.length, '', NONE);
  for (const failure of new Set(failures)) console.log(`    ${failure}`);
}

async function reportAftermath(server: Server): Promise<void> {
  const { data, client } = server;
  report('Draining the queues', (await timed(() => server.settle())) / 1000, 's');
  report('Images at the end', (await client.images.list({ limit: 1 })).total, '');
  const library = new LibraryFile(data);
  const dead = library.database.all("SELECT 1 FROM messages WHERE state = 'dead'").length;
  library.close();
  report('Jobs that were given up', dead, '', NONE);
  const check = [COMMAND, 'admin', 'check', '--data', data];
  const { status } = spawnSync(process.execPath, check, { stdio: 'inherit' });
  report('Exit code of `stillroom admin check`', status ?? 1, '', NONE);
}

/** With the real embedding model, and descriptions off. */
export function soak(): Promise<void> {
  if (!(MINUTES > 0)) throw new Error('STILLROOM_BENCH_MINUTES must be a positive number');
  return withServer('off', async (server) => {
    const scene = await setScene(server);
    const tally: Tally = { times: new Map(), failures: [] };
    const start = performance.now();
    const end = start + MINUTES * 60_000;
    const visits = () =>
      Promise.all(Array.from({ length: CLIENTS }, (_, seed) => visit(scene, seed, end, tally)));
    const [statuses, memory] = await Promise.all([
      statusesDuring(visits),
      sampleMemory(server, start, end),
    ]);

    reportAnswers(statuses, tally);
    reportMemory(
      'all processes',
      memory.map(({ all }) => all),
    );
    reportMemory(
      'the server alone',
      memory.map(({ own }) => own),
    );
    await reportAftermath(server);
  });
}
