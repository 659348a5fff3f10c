import type { Job } from '#contract/job';
import type { JobRecord } from '#core/features/jobs/job-record';

/** What a job has learned of a host. */
export interface HostStanding {
  /** It is asked nothing before this, in epoch milliseconds. */
  pausedUntil?: number;
  /** How many files in a row it was too slow or too busy to give. */
  strikes?: number;
}

/** A page of an import from URLs can take many turns, since it waits for hosts and for ingest. */
export interface UrlJob extends JobRecord {
  /** Of the deployment, for the map's new URLs. */
  origin?: string;
  /** The id of the one that new images join. */
  collection?: string;
  /** Of the pages that are done. */
  before?: { processed: number; counts: Job['counts'] };
  hosts?: [host: string, standing: HostStanding][];
  /** There is nothing to do before this, in epoch milliseconds. */
  resumeAt?: number;
}
