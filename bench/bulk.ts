import { setTimeout as sleep } from 'node:timers/promises';
import type { Stillroom } from '#sdk/stillroom';
import { captioned, pathsOf } from './rig/data-sets';
import { withFilledServer, type FilledServer } from './rig/modelless-server';
import { percentile, report, timed } from './rig/report';

const [SMALL, LARGE] = [1000, 10_000];
const IDLE_MS = 4000;
const BETWEEN_CLICKS_MS = 50;
/** What a person would notice. */
const RESPONSIVE_MS = 100;

/** What the app asks while someone browses and edits, one request after another, until told to stop. */
async function browse(client: Stillroom, id: string, until: Promise<unknown>): Promise<number[]> {
  const state = { going: true };
  void until.finally(() => (state.going = false)).catch(() => undefined);
  const clicks = [
    () => client.images.list({ limit: 100 }),
    () => client.images.get(id),
    () => client.images.list({ sort: 'name', shot_type: 'close-up' }),
    () => client.images.update(id, { title: String(Date.now()) }),
  ];
  const times: number[] = [];
  while (state.going) {
    for (const click of clicks) {
      times.push(await timed(click));
      await sleep(BETWEEN_CLICKS_MS);
    }
  }
  return times;
}

/** Seconds from the request until every image is edited and search knows of it. */
async function editAll({ client, settle }: FilledServer, count: number): Promise<number> {
  const collection = await client.collections.create({ name: 'Sale' });
  const edit = { copyright: 'Us', add_tags: ['sale'], add_collections: [collection.id] };
  const ms = await timed(async () => {
    await client.jobs.bulkEdit({ selection: { filters: {} }, edit });
    await settle();
  });
  const { total } = await client.images.list({ tag: 'sale', limit: 1 });
  if (total !== count) throw new Error(`${total} of ${count} images were edited`);
  return ms / 1000;
}

export async function bulk(): Promise<void> {
  const photos = pathsOf(captioned().slice(0, 5));
  async function measure(count: number) {
    return withFilledServer(count, photos, async (server) => {
      const { client } = server;
      const id = (await client.images.list({ limit: 1 })).images[0]?.id ?? '';
      const idle = await browse(client, id, sleep(IDLE_MS));
      const editing = editAll(server, count);
      const busy = await browse(client, id, editing);
      return { seconds: await editing, idle, busy };
    });
  }
  const small = await measure(SMALL);
  const { seconds, idle, busy } = await measure(LARGE);
  report(`Editing ${SMALL} images`, small.seconds, 's');
  report(`Editing ${LARGE} images`, seconds, 's');
  report('  against the smaller edit', seconds / small.seconds, '×', { atMost: 12 });
  report('Browsing p95, idle', percentile(idle, 95), 'ms');
  report('Browsing p95, during the larger edit', percentile(busy, 95), 'ms', {
    atMost: RESPONSIVE_MS,
  });
  report('  against idle', percentile(busy, 95) / percentile(idle, 95), '×');
  report('  the slowest request', Math.max(...busy), 'ms');
}
