import { isDeepStrictEqual } from 'node:util';
import type { AssetRecord } from '../assets/asset-record';
import { choicesOf, COLLECTION, TAG, withChoices, type Shift } from './choices';

function fieldOf({ name }: Shift): string {
  if (name.startsWith(TAG)) return 'tags';
  return name.startsWith(COLLECTION) ? 'collections' : name;
}

/** Of the fields that these shifts touched, those that someone has decided otherwise since. */
export function editedSince(asset: AssetRecord, shifts: Shift[]): string[] {
  const choices = choicesOf(asset);
  const overruled = shifts.filter(({ name, to }) => !isDeepStrictEqual(choices.get(name), to));
  return [...new Set(overruled.map(fieldOf))];
}

/** The image as if these shifts had never been, but in no collection that is gone. */
export function revert(asset: AssetRecord, shifts: Shift[], collections: Set<string>): AssetRecord {
  const choices = choicesOf(asset);
  for (const { name, from } of shifts) {
    const isGone = name.startsWith(COLLECTION) && !collections.has(name.slice(COLLECTION.length));
    if (from === undefined || isGone) choices.delete(name);
    else choices.set(name, from);
  }
  return withChoices(asset, choices);
}
