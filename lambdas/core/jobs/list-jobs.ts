import type { Job } from '#contract/job';
import type { Paging } from '#contract/paging';
import type { Actor } from '../access/actor';
import { oversees } from '../access/domain-reach';
import type { Using } from '../ports';
import { hasExpired } from '../storage/expiry';
import { readPage } from '../storage/read-page';
import { partitions, rowKeys } from '../storage/row-keys';
import type { JobRecord, JobRef } from './job-record';
import { presentWithFiles } from './present-job';

/** A page can be short of those that the caller may not see. */
export async function listJobs(
  ports: Using<'table' | 'downloads'>,
  actor: Actor,
  paging: Paging,
  origin: string,
): Promise<{ jobs: Job[]; next_cursor: string | null }> {
  const newestFirst = { pk: partitions.jobs(actor.workspace), descending: true };
  const { items, next_cursor } = await readPage<JobRef>(ports.table, newestFirst, paging);
  const jobs = (await ports.table.getMany<JobRecord>(items.map(rowKeys.job)))
    .flatMap((row) => row?.data ?? [])
    .filter((job) => !hasExpired(job.expiresAt) && oversees(actor, job.actor))
    .map((job) => presentWithFiles(ports, job, origin));
  return { jobs: await Promise.all(jobs), next_cursor };
}
