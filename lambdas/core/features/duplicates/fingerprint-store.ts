import type { Key, Table } from '#core/base/ports/table';
import type { VersionRef } from '#core/base/storage/blob-keys';
import { rowKeys, type AssetRef } from '#core/base/storage/row-keys';
import type { VerifiedAsset } from '#core/library/assets/asset-record';
import { distanceBetween, SKETCH_BITS, type Sketch } from './sketch';

export interface Fingerprint extends VersionRef {
  /** One for each backdrop that the picture can be seen on. */
  sketches: Sketch[];
  redrawn?: true;
}

export function isCurrent({ version, redrawn }: Fingerprint, asset: VerifiedAsset): boolean {
  return version === asset.version && redrawn === asset.picture.redrawn;
}

type SketchRow = Sketch & Pick<VersionRef, 'id' | 'version'>;

/**
 * Sketches are kept sorted in several orders, each by another part of their bits. A copy lies
 * close by in at least one of them, however crowded that stretch is: an LSH forest.
 */
const ORDERS = 6;
const DIGITS_PER_ORDER = SKETCH_BITS / 4 / ORDERS;
const NEIGHBOURS_EACH_WAY = 12;

function placesOf(ref: AssetRef, { bits }: Sketch): Key[] {
  return Array.from({ length: ORDERS }, (_, order) => {
    const start = order * DIGITS_PER_ORDER;
    return rowKeys.sketch(ref, order, bits.slice(start, start + DIGITS_PER_ORDER));
  });
}

function sketchRows(fingerprint: Fingerprint): { key: Key; data: SketchRow }[] {
  const { id, version, sketches } = fingerprint;
  const rows = sketches.flatMap((sketch) =>
    placesOf(fingerprint, sketch).map((key) => ({ key, data: { id, version, ...sketch } })),
  );
  // Two sketches of one picture can share a place, and a transaction names a row only once.
  return [...new Map(rows.map((row) => [row.key.pk + row.key.sk, row])).values()];
}

export async function readFingerprint(
  table: Table,
  ref: AssetRef,
): Promise<Fingerprint | undefined> {
  return (await table.get<Fingerprint>(rowKeys.fingerprint(ref)))?.data;
}

/** Throws `ConditionFailedError` if the asset has one. */
export function addFingerprint(table: Table, fingerprint: Fingerprint): Promise<void> {
  return table.write([
    { put: rowKeys.fingerprint(fingerprint), data: fingerprint, expect: 'absent' },
    ...sketchRows(fingerprint).map(({ key, data }) => ({ put: key, data })),
  ]);
}

export async function removeFingerprint(table: Table, ref: AssetRef): Promise<void> {
  const fingerprint = await readFingerprint(table, ref);
  if (!fingerprint) return;
  const keys = [rowKeys.fingerprint(ref), ...sketchRows(fingerprint).map(({ key }) => key)];
  await table.write(keys.map((key) => ({ delete: key })));
}

async function neighboursOf(table: Table, ref: AssetRef, sketch: Sketch): Promise<SketchRow[]> {
  const pages = placesOf(ref, sketch).flatMap(({ pk, sk }) =>
    [false, true].map((descending) =>
      table.query<SketchRow>({ pk, after: sk, descending, limit: NEIGHBOURS_EACH_WAY }),
    ),
  );
  return (await Promise.all(pages)).flatMap(({ rows }) => rows.map(({ data }) => data));
}

/** The versions of other assets that may show the same picture, by id, likeliest first. */
export async function findCandidates(
  table: Table,
  fingerprint: Fingerprint,
): Promise<Map<string, string>> {
  const near: (SketchRow & { distance: number })[] = [];
  for (const sketch of fingerprint.sketches) {
    for (const row of await neighboursOf(table, fingerprint, sketch)) {
      const distance = distanceBetween(sketch, row);
      if (distance !== undefined && row.id !== fingerprint.id) near.push({ ...row, distance });
    }
  }
  near.sort((a, b) => a.distance - b.distance);
  return new Map(near.map(({ id, version }) => [id, version]));
}
