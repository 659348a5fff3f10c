import type { Key } from '../ports/table';
import type { VersionRef } from '../storage/blob-keys';
import { partitions } from '../storage/row-keys';

export const variantRows = {
  /** How many variants a version has, and their bytes. */
  allowance: (ref: VersionRef): Key => ({
    pk: partitions.asset(ref),
    sk: `variants#${ref.version}`,
  }),
  /** Held by whoever is rendering that variant. */
  lease: (ref: VersionRef, name: string): Key => ({
    pk: partitions.asset(ref),
    sk: `rendering#${ref.version}#${name}`,
  }),
};
