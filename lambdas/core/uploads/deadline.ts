import type { Put } from '../ports/table';
import type { VersionRef } from '../storage/blob-keys';
import { rowKeys } from '../storage/row-keys';

const DAY_SECONDS = 24 * 3600;

/** The row whose expiry, a day from now, has the upload removed unless it was verified. */
export function deadlineFor({ workspace, id, version }: VersionRef): Put {
  return {
    put: rowKeys.deadline({ workspace, id }),
    data: { workspace, id, version },
    expiresAt: Math.ceil(Date.now() / 1000) + DAY_SECONDS,
  };
}
