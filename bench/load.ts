import { setTimeout as sleep } from 'node:timers/promises';
import { captioned, fullSize, labelled, pathsOf } from './rig/data-sets';
import { watchMemory } from './rig/memory';
import { percentile, report, timed } from './rig/report';
import { withServer, type Server } from './rig/server';

const FILES = 1000;
const STARTING_LIBRARY = 10;
const QUERIES_PER_PHASE = 200;
const PAUSE_MS = 150;

/** Asks one query at a time, as a person would, and gives each one's milliseconds. */
async function searchWhile(
  { client }: Server,
  queries: Iterator<string, undefined>,
  goOn: (asked: number) => boolean,
): Promise<number[]> {
  const times: number[] = [];
  while (goOn(times.length)) {
    const q = queries.next().value;
    if (q === undefined) break;
    times.push(await timed(() => client.images.search({ q, top_k: 50 })));
    await sleep(PAUSE_MS);
  }
  return times;
}

/** With descriptions on, which is the default and the most that the server does at once. */
export function load(): Promise<void> {
  const photos = captioned();
  const queries = new Set(photos.flatMap(({ captions }) => captions)).values();
  const shop = [...labelled('catalogue', 'sku'), ...labelled('clothing', 'label')];
  const files = [...fullSize(), ...pathsOf(shop), ...pathsOf(photos)];
  const phase = (asked: number): boolean => asked < QUERIES_PER_PHASE;

  return withServer('local', async (server) => {
    await server.upload(files.slice(-STARTING_LIBRARY));
    await server.settle();
    const idle = percentile(await searchWhile(server, queries, phase), 95);

    const peakMemory = watchMemory(server.pid);
    let ingesting = true;
    const ingest = async (): Promise<void> => {
      await server.upload(files.slice(0, FILES));
      const analysed = async (): Promise<number> =>
        (await server.client.images.progress()).analysis.done;
      while ((await analysed()) < STARTING_LIBRARY + FILES) await sleep(1000);
      ingesting = false;
    };
    const [times] = await Promise.all([searchWhile(server, queries, () => ingesting), ingest()]);
    const busy = percentile(times, 95);
    const describing = percentile(await searchWhile(server, queries, phase), 95);

    report('Search p95, idle', idle, 'ms');
    report(`Search p95 during ingest (${times.length} queries)`, busy, 'ms');
    report('Search p95 while descriptions are written', describing, 'ms');
    report('The worse of the two against idle', Math.max(busy, describing) / idle, '×', {
      atMost: 3,
    });
    report(`Peak memory of all processes, ${FILES} files`, peakMemory() / 1e9, 'GB', { atMost: 2 });
  });
}
