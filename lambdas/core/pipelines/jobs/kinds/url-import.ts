import { LARGE_DELETION } from '#contract/job-kinds';
import { PublicError } from '#core/base/public-error';
import { readJobRow } from '#core/features/jobs/job-store';
import { trashWrites } from '#core/features/trash/trash-writes';
import { actsAsAdmin } from '#core/library/access/caller';
import { skipped, type UndoableKind } from '../carry-out';

/** The import itself waits for other hosts, so it has a queue of its own: see `pipelines/url-import`. */
export const urlImport: Pick<UndoableKind, 'undo'> = {
  async undo(table, { workspace, actor, id, undoOf = '', total = 0 }) {
    const starter = (await readJobRow(table, { workspace, id: undoOf }))?.data.actor.id;
    if (
      total > LARGE_DELETION &&
      starter !== actor.id &&
      !actsAsAdmin({ role: 'member', ...actor })
    ) {
      const deed = `undo someone else's import of more than ${LARGE_DELETION} images`;
      throw new PublicError('FORBIDDEN', `Only an admin, or an admin's key, can ${deed}.`);
    }
    return () => ({
      ifGone: skipped('It has been deleted since.'),
      plan(row) {
        if (row.data.others?.versions) return skipped('It has been given another file since.');
        if (row.data.merged?.length) return skipped('Another image has been merged into it since.');
        return { writes: trashWrites(actor, row, { job_id: id }), changes: [] };
      },
    });
  },
};
