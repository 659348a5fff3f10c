import type { Collection } from '#contract/routes/collections';
import { presentActor, type Viewer } from '../access/actor';
import { domainsInReach } from '../access/domain-reach';
import { isVerified } from '../assets/asset-record';
import { readAsset } from '../assets/asset-store';
import { publicUrl } from '../assets/present-asset';
import { listShelves } from '../assets/read-shelves';
import { collectionShelf } from '../assets/shelves';
import type { Using } from '../ports';
import type { Table } from '../ports/table';
import { batchesOf } from '../storage/batches';
import { readCollections, type CollectionRecord } from './collection-store';

const NEWEST = { limit: 1, offset: 0, descending: true };
const AT_ONCE = 25;
const byName = new Intl.Collator('en', { numeric: true });

async function contentsOf(
  table: Table,
  { workspace, id }: CollectionRecord,
  origin: string,
): Promise<Pick<Collection, 'count' | 'cover_url'>> {
  const { entries, total } = await listShelves(table, workspace, [collectionShelf(id)], NEWEST);
  const cover = entries[0] && (await readAsset(table, { workspace, id: entries[0].id }));
  const cover_url = isVerified(cover) ? publicUrl(cover, 'thumbnail.webp', origin) : null;
  return { count: total, cover_url };
}

/** Its count and cover span domains, so a key that is limited to some is given neither. */
export async function presentCollection(
  { table }: Using<'table'>,
  viewer: Viewer,
  collection: CollectionRecord,
  origin: string,
): Promise<Collection> {
  const { id, name, description = null, createdBy, createdAt } = collection;
  const contents = domainsInReach(viewer)
    ? { count: null, cover_url: null }
    : await contentsOf(table, collection, origin);
  const made = { created_by: presentActor(createdBy), created_at: createdAt };
  return { id, name, description, ...contents, ...made };
}

export async function listCollections(
  ports: Using<'table'>,
  viewer: Viewer,
  origin: string,
): Promise<Collection[]> {
  const records = await readCollections(ports.table, viewer.workspace);
  const collections: Collection[] = [];
  for (const batch of batchesOf(AT_ONCE, records)) {
    const shown = batch.map((record) => presentCollection(ports, viewer, record, origin));
    collections.push(...(await Promise.all(shown)));
  }
  return collections.sort((a, b) => byName.compare(a.name, b.name));
}
