import type { Add, Key, Put, Row, Write } from '../ports/table';
import { rowKeys, type AssetRef } from '../storage/row-keys';
import { isVerified, type AssetRecord } from './asset-record';
import { shelvesOf } from './shelves';

/** The rows that must exist for as long as the asset is in this state. */
function companionsOf(asset: AssetRecord | undefined): Put[] {
  if (!asset || asset.failure) return [];
  const ref: AssetRef = { workspace: asset.workspace, id: asset.id };
  const claim: Put = {
    put: rowKeys.hash(asset.workspace, asset.file.sha256),
    data: ref,
    expect: 'absent',
  };
  if (!isVerified(asset)) return [claim];

  const { file, picture, createdAt, createdBy } = asset;
  return [
    claim,
    { put: rowKeys.urlToken(asset.token), data: ref },
    { put: rowKeys.version(ref, asset.version), data: { file, picture, createdAt, createdBy } },
    ...shelvesOf(asset).map((shelf) => ({ put: rowKeys.listing(ref, shelf), data: {} })),
  ];
}

function missingFrom(others: Put[], rows: Put[]): Put[] {
  const same = (a: Key, b: Key): boolean => a.pk === b.pk && a.sk === b.sk;
  return rows.filter((row) => !others.some((other) => same(other.put, row.put)));
}

function countChanges(workspace: string, before?: AssetRecord, after?: AssetRecord): Add[] {
  const shelves = [before, after].filter(isVerified).flatMap(shelvesOf);
  return [...new Set(shelves)].flatMap((shelf) => {
    const [was, is] = [before, after].map((asset) =>
      isVerified(asset) && shelvesOf(asset).includes(shelf) ? asset.file : undefined,
    );
    const images = (is ? 1 : 0) - (was ? 1 : 0);
    const bytes = (is?.size ?? 0) - (was?.size ?? 0);
    if (images === 0 && bytes === 0) return [];
    return [{ add: rowKeys.counts(workspace, shelf), amounts: { images, bytes } }];
  });
}

/**
 * The transaction that takes an asset from one state to the next, where undefined is "not there".
 * Hash claims, URL tokens, listings and counts all follow from the two states, so none can drift.
 */
export function assetWrites(
  ref: AssetRef,
  before: Row<AssetRecord> | undefined,
  after: AssetRecord | undefined,
): Write[] {
  const key = rowKeys.asset(ref);
  const had = companionsOf(before?.data);
  const needs = companionsOf(after);
  return [
    after
      ? { put: key, data: after, expect: before?.revision ?? 'absent' }
      : { delete: key, expect: before?.revision },
    ...missingFrom(had, needs),
    ...missingFrom(needs, had).map((row) => ({ delete: row.put })),
    ...countChanges(ref.workspace, before?.data, after),
  ];
}
