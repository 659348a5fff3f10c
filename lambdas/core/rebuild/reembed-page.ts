import type { Attempt } from '../analysis/model-failure';
import { readVectors } from '../analysis/vector-rows';
import type { Using } from '../ports';
import { progressed, readPage, turnPage } from './asset-pages';
import { readDueRebuild, type PageRef, type WorkspaceRebuild } from './rebuild-rows';
import { reembedAsset } from './reembed-asset';

const ASSETS_PER_PAGE = 24;
/** A new upload can find this many ahead of it at the model. */
const AT_ONCE = 3;

/** Makes the vectors that a page of assets lacks. */
export async function reembedPage(
  ports: Using<'table' | 'images' | 'models'>,
  page: PageRef,
  attempt: Attempt,
): Promise<void> {
  const { table, models } = ports;
  const row = await readDueRebuild<WorkspaceRebuild>(table, page, models.embeddingModel);
  if (!row) return;

  const { refs, next } = await readPage(table, row.data, ASSETS_PER_PAGE);
  const vectors = await readVectors(table, refs, models.embeddingModel);
  const lacking = refs.filter((_, at) => !vectors[at]);

  const failures: unknown[] = [];
  let embedded = 0;
  const left = lacking.values();
  async function work(): Promise<void> {
    for (const ref of left) {
      try {
        if (await reembedAsset(ports, ref, attempt)) embedded++;
      } catch (error) {
        failures.push(error);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const progress = row.data.vectors;
  if (failures.length === 0) {
    return turnPage(table, row, {
      after: next,
      vectors: progressed(progress, lacking.length, next === undefined),
      stage: next === undefined ? 'done' : 'vectors',
    });
  }
  if (embedded === 0) throw failures[0];
  // The model works, and is probably throttled. The same page comes again with no retry's wait.
  await turnPage(table, row, { vectors: progressed(progress, embedded, false) });
}
