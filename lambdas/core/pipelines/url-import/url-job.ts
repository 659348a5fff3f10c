import type { Job } from '#contract/job';
import type { JobRecord } from '#core/features/jobs/job-record';

/** What a job has learned of a host. */
export interface HostStanding {
  /** It is asked nothing before this, in epoch milliseconds. */
  pausedUntil?: number;
  /** It asked for a longer pause than a job waits, so its files fail unasked until this. */
  closedUntil?: number;
  /** How many files in a row it was too slow, too busy or too broken to give. */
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
  /** The sizes of the latest files, as long as the quota has had room for none of them. */
  refusedSizes?: number[];
  /** There is nothing to do before this, in epoch milliseconds. */
  resumeAt?: number;
}
