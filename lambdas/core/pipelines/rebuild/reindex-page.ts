import { isDeepStrictEqual } from 'node:util';
import type { Using } from '#core/base/ports';
import { rowKeys } from '#core/base/storage/row-keys';
import { readRules } from '#core/library/access/workspace-rules';
import { isInLibrary, type AssetRecord } from '#core/library/assets/asset-record';
import { readVectors } from '#core/library/assets/vectors';
import { indexDocument } from '#core/library/finding/index-document';
import { isOutdated } from '#core/library/imaging/picture';
import { progressed, readPage, turnPage } from './asset-pages';
import { readDueRebuild, type PageRef, type WorkspaceRebuild } from './rebuild-rows';
import { restartWorkspace, startNextWorkspaces, type RestartRef } from './start-rebuild';
import { syncIndex } from './sync-index';

/** With vectors, about 4 MB of JSON for OpenSearch. */
const ASSETS_PER_PAGE = 200;

/**
 * Indexes a page of assets as the table has them, with whatever vectors are stored. No model runs.
 * Those that an earlier release read are queued to be read again.
 */
export async function reindexPage(
  ports: Using<'table' | 'index' | 'queues'>,
  page: PageRef | RestartRef,
): Promise<void> {
  if ('restart' in page) return restartWorkspace(ports, page);
  if (page.workspace === undefined) return startNextWorkspaces(ports, page);
  const { table, index } = ports;
  const row = await readDueRebuild<WorkspaceRebuild>(table, page, index.embeddingModel);
  if (!row) return;

  const { refs, next } = await readPage(table, row.data, ASSETS_PER_PAGE);
  const readRows = () => table.getMany<AssetRecord>(refs.map(rowKeys.asset));
  const assets = await readRows();
  const rules = await readRules(table, page.workspace);
  const vectors = await readVectors(table, refs, index.embeddingModel);
  const documents = assets.flatMap((asset, at) =>
    isInLibrary(asset?.data) ? [indexDocument(asset.data, vectors[at], rules)] : [],
  );
  if (documents.length > 0) await index.put(documents);

  // This may have overwritten the work of an index sync, so it looks again, as that does.
  const now = await readRows();
  const outdated = !isDeepStrictEqual(rules, await readRules(table, page.workspace));
  const changed = refs.filter((_, at) => outdated || now[at]?.revision !== assets[at]?.revision);
  await Promise.all(changed.map((ref) => syncIndex(ports, ref)));

  const unread = refs.filter((_, at) => {
    const picture = now[at]?.data.picture;
    return picture && isOutdated(picture);
  });
  if (unread.length > 0) await ports.queues.send('reread', unread);

  const waiting = row.data.vectors.waiting + documents.filter(({ vector }) => !vector).length;
  await turnPage(table, row, {
    after: next,
    words: progressed(row.data.words, documents.length, next === undefined),
    vectors: { ...row.data.vectors, waiting },
    ...(next === undefined && { stage: waiting > 0 ? 'vectors' : 'done' }),
  });
}
