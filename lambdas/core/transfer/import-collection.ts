import type { PortableCollection } from '#contract/portable';
import type { Actor } from '../access/actor';
import { addCollection } from '../collections/change-collections';
import type { CollectionRecord } from '../collections/collection-store';
import type { Using } from '../ports';
import { requireWholeWorkspace, signatureIn, storedTime } from './importer';

export function importCollection(
  { table }: Using<'table'>,
  actor: Actor,
  { id, name, description, created_by, created_at }: PortableCollection,
): Promise<CollectionRecord> {
  requireWholeWorkspace(actor);
  return addCollection(table, actor, {
    workspace: actor.workspace,
    id,
    name,
    description: description || undefined,
    createdBy: signatureIn(created_by),
    createdAt: storedTime(created_at),
  });
}
