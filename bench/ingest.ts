import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureModelFiles } from '#local/models/model-files';
import { fullSize, labelled, pathsOf } from './rig/data-sets';
import { report, timed } from './rig/report';
import { withServer } from './rig/server';

const POLL_MS = 250;

/** A process for each core, each taking the next file when it is free. Loading is not timed. */
async function bareLoop(paths: string[], precision: 'int8' | 'float'): Promise<number> {
  await ensureModelFiles('siglip2', precision);
  const program = new URL('rig/bare-lane.ts', import.meta.url);
  const lanes = Array.from({ length: availableParallelism() }, () => fork(program, [precision]));
  await Promise.all(lanes.map((lane) => once(lane, 'message')));

  const remaining = paths.values();
  const work = lanes.map((lane) => async () => {
    for (const path of remaining) {
      lane.send(path);
      await once(lane, 'message');
    }
    lane.kill();
  });
  return timed(() => Promise.all(work.map((run) => run())));
}

/** From the first request until every image is ready, and until the work that follows is done too. */
function throughServer(paths: string[]): Promise<{ ready: number; settled: number }> {
  return withServer('off', async (server) => {
    const ready = await timed(async () => {
      await server.upload(paths);
      while ((await server.client.images.progress()).analysis.done < paths.length)
        await sleep(POLL_MS);
    });
    const settled = ready + (await timed(() => server.settle()));
    let done = 0;
    for await (const { ai_status } of server.client.images.listAll())
      done += Number(ai_status === 'done');
    if (done !== paths.length) throw new Error(`Only ${done} of ${paths.length} were analysed`);
    return { ready, settled };
  });
}

export async function ingest(): Promise<void> {
  const paths = [...fullSize(), ...pathsOf(labelled('catalogue', 'sku'))];
  const rate = (ms: number): number => paths.length / (ms / 1000);
  const int8 = rate(await bareLoop(paths, 'int8'));
  const { ready, settled } = await throughServer(paths);
  const ours = rate(ready);
  const float = rate(await bareLoop(paths, 'float'));

  report(`Stillroom, ${paths.length} files`, ours, 'images/s');
  report('  until copies are found and text is read too', rate(settled), 'images/s');
  report('Bare loop, same model', int8, 'images/s');
  report('Bare loop, full precision', float, 'images/s');
  report('Against the bare loop', ours / int8, '×', { atLeast: 0.8 });
  report('Against the loop in full precision', ours / float, '×', { atLeast: 1.3 });
}
