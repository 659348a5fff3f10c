import type { Using } from '#core/base/ports';
import { PublicError } from '#core/base/public-error';
import { claimRoom } from '#core/library/assets/quota';
import type { UrlJob } from './url-job';

/** A quota is seldom full to the byte. It counts as full once this many files in a row did not fit. */
const REFUSALS_WHEN_FULL = 10;

/** Refuses a file that the quota has no room for, as early as that can be known. */
export class QuotaRoom {
  refusedSizes: number[];

  constructor(
    private readonly ports: Using<'table' | 'settings'>,
    private readonly job: UrlJob,
  ) {
    this.refusedSizes = job.refusedSizes ?? [];
  }

  async requireAny(): Promise<void> {
    const isFull = this.refusedSizes.length >= REFUSALS_WHEN_FULL;
    await claimRoom(this.ports, this.job.workspace, isFull ? Math.min(...this.refusedSizes) : 1);
  }

  async require(bytes: number): Promise<void> {
    try {
      await claimRoom(this.ports, this.job.workspace, bytes);
      this.refusedSizes = [];
    } catch (error) {
      if (error instanceof PublicError)
        this.refusedSizes = [...this.refusedSizes, bytes].slice(-REFUSALS_WHEN_FULL);
      throw error;
    }
  }
}
