import { isKind, type KindWith } from '#contract/job-kinds';
import { changedOrdinals, itemKey, type ItemRecord } from '#core/features/jobs/job-items';
import type { JobRecord, JobRef } from '#core/features/jobs/job-record';
import { skipped, type ChangeKind, type Step, type UndoableKind } from '../carry-out';

const undone = ({ workspace, undoOf = '' }: JobRecord): JobRef => ({ workspace, id: undoOf });

/** Goes through the changes in another job's report, and has that job's kind take each back. */
export const undoing = (
  kinds: Record<KindWith<'undoable'>, Pick<UndoableKind, 'undo'>>,
): ChangeKind => ({
  gather: (table, job) => changedOrdinals(table, undone(job)),

  async steps({ table }, job, ordinals: number[]) {
    const keys = ordinals.map((ordinal) => itemKey(undone(job), 'changed', ordinal));
    const { undoes = 'edit' } = job;
    if (!isKind(undoes, 'undoable')) throw new Error(`The job ${job.id} has nothing to undo`);
    const actionFor = await kinds[undoes].undo(table, job);
    return (await table.getMany<ItemRecord>(keys)).map((line): Step =>
      line?.data.image_id
        ? { id: line.data.image_id, name: line.data.name ?? undefined, ...actionFor(line.data) }
        : { refusal: skipped('The record of this change has expired.') },
    );
  },
});
