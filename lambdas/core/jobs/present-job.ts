import type { Job } from '#contract/job';
import { presentActor } from '../access/actor';
import type { Using } from '../ports';
import { obstacleToUndo, type JobRecord } from './job-record';

/** Short enough that a link's ZIP ends within five minutes of the link. */
const FILE_URL_SECONDS = 300;
export const FILE_TYPES = { zip: 'application/zip', export: 'text/csv; charset=utf-8' };

/** The job as the API shows it, without its files. */
export function presentJob(job: JobRecord): Job {
  return {
    id: job.id,
    kind: job.kind,
    status: job.status,
    error: job.error ?? null,
    name: job.name ?? null,
    dry_run: job.dryRun ?? false,
    total: job.total ?? null,
    processed: job.processed,
    counts: job.counts,
    edit: job.edit ?? null,
    sheet: job.sheet ?? null,
    files: [],
    can_undo: obstacleToUndo(job) === undefined && (!job.undoneBy || job.partlyUndone === true),
    undo_of: job.undoOf ?? null,
    undone_by: job.undoneBy ?? null,
    created_by: presentActor(job.actor),
    created_at: job.createdAt,
    finished_at: job.finishedAt ?? null,
    expires_at: new Date(job.expiresAt * 1000).toISOString(),
  };
}

export async function presentWithFiles(
  { downloads }: Using<'downloads'>,
  job: JobRecord,
  origin: string,
): Promise<Job> {
  const contentType = job.kind === 'zip' ? FILE_TYPES.zip : FILE_TYPES.export;
  const files = (job.status === 'done' ? job.files : []).map(async ({ key, name, size }) => {
    const response = { contentType, saveAs: name, expiresInSeconds: FILE_URL_SECONDS };
    return { name, size, url: new URL(await downloads.presignGet(key, response), origin).href };
  });
  return { ...presentJob(job), files: await Promise.all(files) };
}
