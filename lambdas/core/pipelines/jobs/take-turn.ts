import { factsOf, isKind } from '#contract/job-kinds';
import type { Attempt } from '#core/base/ports';
import type { Table } from '#core/base/ports/table';
import { PublicError } from '#core/base/public-error';
import { changedOrdinals } from '#core/features/jobs/job-items';
import {
  isDownload,
  permissionFor,
  type JobRecord,
  type TurnRef,
} from '#core/features/jobs/job-record';
import { readJobRow, updateRunningJob } from '#core/features/jobs/job-store';
import { standingOf } from '#core/features/keys/ownership';
import { may } from '#core/library/access/caller';
import { sharedDomains } from '#core/library/access/scope';

const GAVE_UP = 'Something went wrong on our side, several times. The log has the cause.';

function statusAfter(job: JobRecord): JobRecord['status'] {
  const { total = Infinity, processed, files, cancelling } = job;
  if (processed >= total && (files.length > 0 || !isDownload(job))) return 'done';
  // One with a map takes another turn, to write it.
  return cancelling && !isKind(job.kind, 'map') ? 'cancelled' : 'running';
}

/** What a page that never ended had changed is counted too, so that it can be undone. */
async function endShort(table: Table, job: JobRecord, end: Partial<JobRecord>): Promise<void> {
  const changed = (await changedOrdinals(table, job)).length;
  await updateRunningJob(table, job, ({ counts }) => ({ ...end, counts: { ...counts, changed } }));
}

async function dueJob(table: Table, ref: TurnRef): Promise<JobRecord | undefined> {
  const job = (await readJobRow(table, ref))?.data;
  return job?.status === 'running' && job.turn === ref.turn ? job : undefined;
}

/** It never gains a domain, since who may read the job goes by those that it started with. */
async function starterNow(table: Table, job: JobRecord): Promise<JobRecord['actor']> {
  const { workspace, actor, createdAt } = job;
  if (factsOf(job).internal) return actor;
  const { stopped, scope } = await standingOf(table, { workspace, createdBy: actor, createdAt });
  if (stopped || !may(scope, permissionFor(job))) {
    throw new PublicError('FORBIDDEN', 'Whoever started this job is no longer allowed to do it.');
  }
  return { ...actor, ...scope, domains: sharedDomains(scope.domains, actor.domains) };
}

/** Does one turn's work, unless the message is late, and moves the job on by what that gives. */
export async function takeTurn(
  table: Table,
  ref: TurnRef,
  attempt: Pick<Attempt, 'last'>,
  work: (job: JobRecord) => Promise<Partial<JobRecord>>,
  onCancel?: typeof work,
): Promise<void> {
  const job = await dueJob(table, ref);
  if (!job) return;
  try {
    if (job.cancelling) {
      await endShort(table, job, { ...(await onCancel?.(job)), status: 'cancelled' });
      return;
    }
    const progress = await work({ ...job, actor: await starterNow(table, job) });
    await updateRunningJob(table, job, (current) =>
      current.turn === job.turn
        ? { ...progress, turn: job.turn + 1, status: statusAfter({ ...current, ...progress }) }
        : undefined,
    );
  } catch (error) {
    if (!(await dueJob(table, ref))) return;
    const refused = error instanceof PublicError && error.code !== 'CONFLICT';
    const end = { status: 'failed' as const, error: refused ? error.message : GAVE_UP };
    if (refused || attempt.last) await endShort(table, job, end);
    if (!refused) throw error;
  }
}
