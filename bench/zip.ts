import { fullSize } from './rig/data-sets';
import { watchMemory } from './rig/memory';
import { withFilledServer } from './rig/modelless-server';
import { report } from './rig/report';

const [SMALL, LARGE] = [150, 1500];
const MB = 2 ** 20;

/** The ZIP's size, and the server's peak memory while it is packed and downloaded, in MB. */
function measure(count: number): Promise<{ size: number; peak: number }> {
  return withFilledServer(count, fullSize(), async ({ client, pid }) => {
    const stopWatching = watchMemory(pid);
    const { id } = await client.jobs.zip({ selection: { filters: {} } });
    let bytes = 0;
    for (const { url } of (await client.jobs.wait(id)).files) {
      const { body } = await fetch(url);
      for await (const chunk of body as AsyncIterable<Uint8Array>) bytes += chunk.length;
    }
    return { size: bytes / MB, peak: stopWatching() / MB };
  });
}

export async function zip(): Promise<void> {
  const small = await measure(SMALL);
  const large = await measure(LARGE);
  for (const { size, peak } of [small, large]) {
    report(`Peak memory for a ZIP of ${size.toFixed(0)} MB`, peak, 'MB');
  }
  report('  the larger against the smaller', large.peak / small.peak, '×', { atMost: 1.25 });
}
