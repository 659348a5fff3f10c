import { factsOf } from '#contract/job-kinds';
import type { Using } from '#core/base/ports';
import { PublicError } from '#core/base/public-error';
import { retryConflicts } from '#core/base/storage/writes';
import { requireDeleteForGood, requirePermission, type Caller } from '#core/library/access/caller';
import { isDownload, obstacleToUndo, permissionFor, type JobRecord } from './job-record';
import { getJobRow, jobWrite, jobWrites, newJob, readJobRow, updateRunningJob } from './job-store';

function requireRightsFor(caller: Caller, job: JobRecord): void {
  requirePermission(caller, permissionFor(job));
  if (job.permanent) requireDeleteForGood(caller);
}

/** Cancelling a job that has ended changes nothing. */
export async function cancelJob(
  { table }: Using<'table'>,
  caller: Caller,
  id: string,
): Promise<JobRecord> {
  const { data: job } = await getJobRow(table, caller, id);
  requireRightsFor(caller, job);
  // Anyone may download, but stopping another's download is a change.
  if (isDownload(job) && job.actor.id !== caller.id) requirePermission(caller, 'images.write');
  if (factsOf(job).internal) return job;
  await updateRunningJob(table, job, () =>
    isDownload(job) || job.dryRun ? { status: 'cancelled' } : { cancelling: true },
  );
  return (await getJobRow(table, caller, id)).data;
}

/** Asking again gives the same undo, unless that one has left something: then another tries the rest. */
export function undoJob({ table }: Using<'table'>, caller: Caller, id: string): Promise<JobRecord> {
  return retryConflicts(async () => {
    const row = await getJobRow(table, caller, id);
    requireRightsFor(caller, row.data);
    const { workspace, kind, undoneBy, name } = row.data;
    requirePermission(caller, permissionFor({ kind: 'undo', undoes: kind }));
    const obstacle = obstacleToUndo(row.data);
    if (obstacle) throw new PublicError('CONFLICT', obstacle);
    const earlier = undoneBy && (await readJobRow(table, { workspace, id: undoneBy }))?.data;
    if (earlier && !row.data.partlyUndone) return earlier;
    const undo = newJob(caller, { kind: 'undo', undoOf: id, undoes: kind, name });
    await table.write([
      jobWrite({ ...row.data, undoneBy: undo.id, partlyUndone: undefined }, row),
      ...jobWrites(undo),
    ]);
    return undo;
  });
}
