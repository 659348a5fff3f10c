import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { DOCUMENT_LAYOUT, type SearchIndex } from '#core/ports/search-index';
import { builtFile } from '../built-files';
import type { IndexStore } from './index-store';

/** Raise it when the tables or the codes change: an index under another name is built anew. */
const LAYOUT = 2;

export const indexFileName = (model: string): string =>
  `index-v${LAYOUT}.${DOCUMENT_LAYOUT}-${model}.sqlite`;

/** The search index in a SQLite file, behind a worker thread. */
export function openIndex(
  path: string,
  embeddingModel: string,
): SearchIndex & { close(): Promise<void> } {
  const thread = new Worker(builtFile('index-thread.js'), { workerData: path, execArgv: [] });
  const store = createBirpc<IndexStore>(
    {},
    {
      post: (message) => thread.postMessage(message),
      on: (receive) => thread.on('message', receive),
      // A call waits its turn behind the loading of a large index, however slow the disk.
      timeout: -1,
    },
  );
  return {
    embeddingModel,
    put: (documents) => store.put(documents),
    delete: (documents) => store.delete(documents),
    list: (filter, page) => store.list(filter, page),
    tally: (filter, field, options) => store.tally(filter, field, options),
    nearest: (filter, vector, limit) => store.nearest(filter, vector, limit),
    matching: (filter, queries, limit) => store.matching(filter, queries, limit),
    async close() {
      await store.close();
      await thread.terminate();
    },
  };
}
