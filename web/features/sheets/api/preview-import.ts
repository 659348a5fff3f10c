import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Job } from '#sdk/types';
import { useClient } from '../../../api/client';
import { jobKey, useJob } from '../../jobs/api/get-job';
import type { PickedSheet } from '../picked-sheet';
import type { ImportOptions } from '../use-import-options';

/** Whether the sheet edits images, or brings new ones. */
export type ImportMethod = 'importCsv' | 'importUrls';

export interface Preview {
  /** The dry run of this sheet with these options, and never an earlier one. */
  job: Job | undefined;
  error: Error | null;
  retry: () => void;
}

export function useImportPreview(
  method: ImportMethod,
  { serial, file }: PickedSheet,
  options: ImportOptions,
): Preview {
  const client = useClient();
  const cache = useQueryClient();
  const queryKey = ['import-preview', serial, options];
  const started = useQuery({
    queryKey,
    async queryFn({ signal }) {
      const job = await client.jobs[method]({ file, ...options, dry_run: true }, { signal });
      cache.setQueryData(jobKey(job.id), job);
      return job.id;
    },
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
  const id = started.data;
  const followed = useJob(id);

  useEffect(
    () => () => {
      const job = cache.getQueryData<Job>(jobKey(id));
      // Nobody will read it now. If it cannot be stopped, it ends by itself and changes nothing.
      if (job?.status === 'running') client.jobs.cancel(job.id).catch(() => undefined);
    },
    [id, cache, client],
  );

  return {
    job: followed.data,
    error: started.error ?? followed.error,
    retry: () => void cache.resetQueries({ queryKey }),
  };
}
