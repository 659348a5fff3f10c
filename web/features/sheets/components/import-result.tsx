import { useLayoutEffect, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { LoadError } from '../../../ui/load-error';
import { Spinner } from '../../../ui/spinner';
import { useJob } from '../../jobs/api/get-job';
import { JobFiles } from '../../jobs/components/job-files';
import { JobReport } from '../../jobs/components/job-report';
import { JobStatus } from '../../jobs/components/job-status';
import { UndoButton } from '../../jobs/components/undo-button';
import { hasReport } from '../../jobs/describe-job';
import { useFollowedJobs } from '../../jobs/followed-jobs';

const HEADINGS = {
  running: 'Importing',
  done: 'Import finished',
  failed: 'Import failed',
  cancelled: 'Import cancelled',
};

interface Props {
  jobId: string;
  onStartAgain: () => void;
}

export function ImportResult({ jobId, onStartAgain }: Props): ReactNode {
  const { data: job, error, isPending, refetch } = useJob(jobId);
  const followed = useFollowedJobs();
  useLayoutEffect(() => followed.showOnScreen(jobId), [followed, jobId]);
  const running = job?.status === 'running';

  return (
    <Card
      title={job ? HEADINGS[job.status] : 'Import'}
      actions={
        !running && (
          <div className="flex flex-wrap items-center gap-2">
            {job && <UndoButton job={job} />}
            <Button size="small" onClick={onStartAgain}>
              Import another sheet
            </Button>
            <ButtonLink size="small" to="/assets">
              Open the library
            </ButtonLink>
          </div>
        )
      }
    >
      <div className="space-y-5">
        {isPending && <Spinner />}
        {error && <LoadError error={error} retry={refetch} />}
        {job && <JobStatus job={job} title={job.name ?? undefined} />}
        {running && <p className="text-muted">You can leave this page. The import goes on.</p>}
        {job && job.files.length > 0 && (
          <div>
            <p className="mb-1 text-muted">The map gives each old URL its new one.</p>
            <JobFiles job={job} />
          </div>
        )}
        {job && hasReport(job) && <JobReport job={job} />}
      </div>
    </Card>
  );
}
