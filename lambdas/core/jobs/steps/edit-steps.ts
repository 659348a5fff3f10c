import { isVerified, type AssetRecord } from '../../assets/asset-record';
import { requireCollections } from '../../collections/collection-store';
import { applyEdit } from '../../editing/apply-edit';
import type { Table } from '../../ports/table';
import { indexDocument } from '../../search/index-document';
import { indexFilter } from '../../search/index-filter';
import { passesFilter } from '../../search/passes-filter';
import type { JobRecord } from '../job-record';
import { NO_SUCH_IMAGE, skipped, type Refusal, type Step } from './step';

/** The index lags, and a job takes a while: a SKU that was just given must not count as missing. */
export async function editSteps(
  table: Table,
  { actor, matching, edit = {} }: JobRecord,
  ids: string[],
): Promise<Step[]> {
  await requireCollections(table, actor.workspace, 'edit.add_collections', edit.add_collections);
  const filter = matching && indexFilter(actor, matching.filters);
  const change = (asset: AssetRecord): AssetRecord | Refusal =>
    filter && isVerified(asset) && !passesFilter(indexDocument(asset), filter)
      ? skipped('It no longer matches the filters.')
      : applyEdit(asset, edit);
  return ids.map((id) => ({ id, change, ifGone: skipped(NO_SUCH_IMAGE) }));
}
