import { log } from '#core/base/log';
import type { SearchIndex } from '#core/base/ports/search-index';
import type { DataFolder } from '../data-folder';
import { discardIndexFiles, prepareIndexFile } from '../prepare-index-file';
import { openIndex, type OpenIndex } from './threaded-index';

/** SQLite's words for a file that is damaged, and ours for one that contradicts itself. */
const DAMAGE = /malformed|not a database|no such (table|column)|code without a vector/;

/** The model's index. Whenever it turns out to be damaged, it is thrown away and built again. */
export async function openMendingIndex(
  folder: DataFolder,
  embeddingModel: string,
): Promise<OpenIndex> {
  const open = async (): Promise<OpenIndex> =>
    openIndex(await prepareIndexFile(folder, embeddingModel), embeddingModel);
  let current = open();
  await current;

  async function replace(damaged: Promise<OpenIndex>, error: Error): Promise<OpenIndex> {
    log.warn('The search index is damaged, and is being built again', { error });
    await (await damaged).close().catch(() => undefined);
    await discardIndexFiles(folder.path);
    return open();
  }

  async function using<Result>(call: (index: SearchIndex) => Promise<Result>): Promise<Result> {
    const tried = current;
    try {
      return await call(await tried);
    } catch (error) {
      if (current === tried) {
        if (!(error instanceof Error) || !DAMAGE.test(error.message)) throw error;
        current = replace(tried, error);
      }
      return call(await current);
    }
  }

  // Damage that shows on opening is mended now, and not when somebody searches.
  const nothing = using((index) => index.delete([]));
  nothing.catch((error: unknown) => log.error('The search index could not be opened', { error }));

  return {
    embeddingModel,
    put: (...request) => using((index) => index.put(...request)),
    delete: (...request) => using((index) => index.delete(...request)),
    list: (...request) => using((index) => index.list(...request)),
    tally: (...request) => using((index) => index.tally(...request)),
    nearest: (...request) => using((index) => index.nearest(...request)),
    hasVectors: (...request) => using((index) => index.hasVectors(...request)),
    matching: (...request) => using((index) => index.matching(...request)),
    async close() {
      await nothing.catch(() => undefined);
      await (await current).close();
    },
  };
}
