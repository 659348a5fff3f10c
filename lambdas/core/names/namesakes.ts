import type { Filters } from '#contract/filters';
import type { Viewer } from '../access/actor';
import { isVerified, type VerifiedAsset } from '../assets/asset-record';
import { listIds } from '../assets/list-entries';
import type { Using } from '../ports';
import { indexFilter } from '../search/index-filter';
import { readHits } from '../search/read-hits';
import { nameKeys, placeOf } from './places';

export type NameScope = Pick<Filters, 'collection' | 'folder'>;

/** The images that have each of these name keys, archived ones included. */
export async function findNamesakes(
  ports: Using<'table' | 'index'>,
  viewer: Viewer,
  { collection, folder }: NameScope,
  keys: string[],
): Promise<Map<string, VerifiedAsset[]>> {
  const found = new Map(keys.map((key): [string, VerifiedAsset[]] => [key, []]));
  if (keys.length === 0) return found;
  const filter = indexFilter(viewer, { collection, folder, archived: 'any' });
  filter.keywords.name_key = [...found.keys()];
  const assets = await readHits(ports.table, viewer, await listIds(ports, filter));
  for (const asset of assets.filter(isVerified)) {
    const { bare, near = '' } = nameKeys(placeOf(asset.file));
    for (const key of [bare, near]) found.get(key)?.push(asset);
  }
  return found;
}

/** Those that score highest. */
export function bestOf<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const best = items.reduce((most, item) => Math.max(most, score(item)), -Infinity);
  return items.filter((item) => score(item) === best);
}
