import { EVERYTHING } from '../assets/shelves';
import type { Using } from '../ports';
import { readRows } from '../storage/read-rows';
import { partitions } from '../storage/row-keys';

/** Queues every asset for the index. Vectors are stored, so no model has to run. */
export async function rebuildIndex({ table, queues }: Using<'table' | 'queues'>): Promise<void> {
  for (const { sk: workspace } of await readRows(table, { pk: partitions.workspaces })) {
    const listed = await readRows(table, { pk: partitions.listing(workspace, EVERYTHING) });
    await queues.send(
      'index',
      listed.map(({ sk: id }) => ({ workspace, id })),
    );
  }
}
