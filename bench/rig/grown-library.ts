import { basename, join } from 'node:path';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import type { IndexDocument, IndexFilter } from '#core/base/ports/search-index';
import { rowKeys } from '#core/base/storage/row-keys';
import { DEFAULT_RULES } from '#core/library/access/workspace-rules';
import { indexDocument } from '#core/library/finding/index-document';
import { LIBRARY_FILE, openDataFolder } from '#local/data-folder';
import { openAccounts } from '#local/identity/accounts';
import { IndexStore } from '#local/search/index-store';
import { indexFileName, openIndex } from '#local/search/threaded-index';
import { Database } from '#local/sqlite/database';
import { FloatScan } from './float-scan';
import { DOMAINS, growAssets, type GrownAsset } from './grown-assets';
import { MODEL, MODEL_FOLDER, type RealImage } from './real-embeddings';

const SMALL_WORKSPACE = { workspace: 'small', count: 1000, seed: 2 };
const DOCUMENTS_PER_PUT = 500;

/** A way to search the library, with each query's neighbours by a float scan. */
export interface Trial {
  name: string;
  filter: IndexFilter;
  truth: string[][];
}

export function openLibraryIndex(data: string): ReturnType<typeof openIndex> {
  return openIndex(join(data, indexFileName(MODEL)), MODEL);
}

/** Named for the index's layout, since the server would discard an index in another. */
export function libraryFolder(name: string): string {
  return join(MODEL_FOLDER, basename(indexFileName(MODEL), `-${MODEL}.sqlite`), name);
}

function filtersFor(workspace: string): [name: string, IndexFilter][] {
  const all = { workspace, keywords: {}, ranges: {} };
  return [
    ['no filter', all],
    ...Object.entries(DOMAINS).map(([domain, oneIn]): [string, IndexFilter] => [
      `a filter that keeps ${100 / oneIn}%`,
      { ...all, keywords: { domain: [domain] } },
    ]),
    ['a small workspace beside it', { ...all, workspace: SMALL_WORKSPACE.workspace }],
  ];
}

/** A file that is being filled has no readers, and is made again if that is cut short. */
function openToFill(path: string): Database {
  const database = new Database(path);
  database.exec('PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000');
  return database;
}

/** On this thread, which spares copying each document to the index's own. */
export function indexToFill(data: string): { add(grown: GrownAsset): void; close(): void } {
  const store = new IndexStore(openToFill(join(data, indexFileName(MODEL))));
  const documents: IndexDocument[] = [];
  return {
    add({ asset, vector }) {
      if (documents.push(indexDocument(asset, vector, DEFAULT_RULES)) === DOCUMENTS_PER_PUT)
        store.put(documents.splice(0));
    },
    close() {
      store.put(documents);
      store.close();
    },
  };
}

/** Writes what a search reads, and no more: each asset's own row, and the index. */
export async function growLibrary(
  data: string,
  { images, count, queries }: { images: RealImage[]; count: number; queries: Float32Array[] },
): Promise<Trial[]> {
  const folder = openDataFolder(data);
  const accounts = await openAccounts(folder);
  const workspace = accounts.memberships.findOrCreateOrganization('bench');
  accounts.close();
  folder.close();
  const trials = filtersFor(workspace).map(([name, filter]) => ({
    name,
    filter,
    scan: new FloatScan(queries, MAX_SEARCH_MATCHES),
  }));

  const index = indexToFill(data);
  // Not through the table, which would log each change and wait for the disk every hundred rows.
  const rows = openToFill(join(data, LIBRARY_FILE));
  const insert = 'INSERT INTO items (pk, sk, revision, data) VALUES (?, ?, 1, ?)';
  rows.transaction(() => {
    for (const part of [{ workspace, count }, SMALL_WORKSPACE]) {
      for (const { asset, vector } of growAssets(images, part)) {
        for (const { filter, scan } of trials) {
          const inDomain = filter.keywords.domain?.includes(asset.typed.domain ?? '') ?? true;
          if (filter.workspace === asset.workspace && inDomain) scan.add(asset.id, vector);
        }
        const { pk, sk } = rowKeys.asset(asset);
        rows.run(insert, pk, sk, JSON.stringify(asset));
        index.add({ asset, vector });
      }
    }
  });
  rows.close();
  index.close();
  return trials.map(({ scan, ...trial }) => ({ ...trial, truth: scan.neighbours() }));
}
