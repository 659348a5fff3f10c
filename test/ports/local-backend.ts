import { rm } from 'node:fs/promises';
import { openDataFolder } from '#local/data-folder';
import { createServer } from '#local/http/server';
import { serveStorage } from '#local/http/storage';
import { openLocalPorts } from '#local/local-ports';
import { FakeModels } from '../support/fake-models';
import { temporaryFolder } from '../support/host';
import type { Backend } from './backend';

export async function openBackend(): Promise<Backend> {
  const folder = openDataFolder(await temporaryFolder());
  const local = await openLocalPorts(folder, { models: new FakeModels(), identity: undefined });
  // Opening a new index asks for it to be filled.
  folder.table.changes.discardBefore(Number.MAX_SAFE_INTEGER);
  const app = createServer();
  serveStorage(app, local.storage);

  return {
    ...local.ports,
    blobs: local.ports.staging,
    origin: await app.listen({ host: '127.0.0.1', port: 0 }),
    changes: async () =>
      folder.table.changes.oldest(1000).map(({ key, before, after }) => ({ key, before, after })),
    async receive(queue) {
      const bodies = [];
      for (let message; (message = folder.queues.take(queue));) {
        bodies.push(JSON.parse(message.body));
        folder.queues.finish(message);
      }
      return bodies;
    },
    async close() {
      await app.close();
      await local.close();
      folder.close();
      await rm(folder.path, { recursive: true });
    },
  };
}
