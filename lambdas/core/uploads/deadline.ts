import type { Put } from '../ports/table';
import type { VersionRef } from '../storage/blob-keys';
import { daysFromNow } from '../storage/expiry';
import { rowKeys } from '../storage/row-keys';

/** The row whose expiry, a day from now, has the upload removed unless it was verified. */
export function deadlineFor({ workspace, id, version }: VersionRef): Put {
  return {
    put: rowKeys.deadline({ workspace, id }),
    data: { workspace, id, version },
    expiresAt: daysFromNow(1),
  };
}
