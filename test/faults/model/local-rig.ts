import { rm } from 'node:fs/promises';
import { openDataFolder } from '#local/data-folder';
import { streamEvent } from '#local/lambda/stream-event';
import { openLocalPorts } from '#local/local-ports';
import { LibraryFile } from '#local/upkeep/library-file';
import { FakeModels } from '../../support/fake-models';
import { temporaryFolder } from '../../support/host';
import type { Rig } from './rig';

export async function open(): Promise<Rig> {
  const folder = openDataFolder(await temporaryFolder());
  const local = await openLocalPorts(folder, { models: new FakeModels(), identity: undefined });
  const library = new LibraryFile(folder.path);
  const { table, queues } = folder;

  return {
    ports: local.ports,
    async readFeed() {
      const changes = table.changes.oldest(10_000);
      table.changes.discardBefore(Number.MAX_SAFE_INTEGER);
      return streamEvent(changes).Records;
    },
    async receive(queue) {
      const message = queues.take(queue);
      queues.finish(message);
      return [message.body];
    },
    rows: async () => [...library.rows('TRUE')],
    blobKeys: async (bucket) => (await local.ports[bucket].list()).map(({ key }) => key),
    passDays: async (days) => table.removeExpired(new Date(Date.now() + days * 86_400_000)),
    async close() {
      await local.close();
      library.close();
      folder.close();
      await rm(folder.path, { recursive: true });
    },
  };
}
