import { CircleAlert, CircleCheck, CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Job } from '#sdk/types';
import { Button } from '../../../ui/button';
import { ProgressBar } from '../../../ui/progress-bar';
import { Spinner } from '../../../ui/spinner';
import { useCancelJob } from '../api/cancel-job';
import { describeEnd, describeProgress, titleOfJob } from '../describe-job';

function Mark({ job: { status, counts } }: { job: Job }) {
  if (status === 'running') return <Spinner />;
  if (status === 'failed') return <CircleAlert className="text-danger" />;
  if (status === 'cancelled') return <CircleSlash />;
  if (counts.failed + counts.skipped > 0) return <CircleAlert className="text-warning" />;
  return <CircleCheck className="text-accent" />;
}

function Progress({ job }: { job: Job }) {
  const cancel = useCancelJob(job.id);
  const stopping = cancel.isPending || cancel.isSuccess;
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <p className="text-muted tabular-nums">{describeProgress(job)}</p>
        <Button variant="ghost" size="small" disabled={stopping} onClick={() => cancel.mutate()}>
          {stopping ? 'Cancelling...' : 'Cancel'}
        </Button>
      </div>
      <ProgressBar
        label="Progress"
        percent={job.total ? (job.processed / job.total) * 100 : 0}
        className="mt-1"
      />
    </>
  );
}

/** What a job is, and how far it has come or how it ended. */
export function JobStatus({ job, title }: { job: Job; title?: string }): ReactNode {
  const running = job.status === 'running';
  return (
    <div className="flex gap-2.5">
      <span className="mt-0.5 text-muted">
        <Mark job={job} />
      </span>
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 pr-7 font-medium wrap-anywhere">{title ?? titleOfJob(job)}</p>
        {running && <Progress job={job} />}
        <div role="status" className="wrap-anywhere">
          {!running && <p className="text-muted">{describeEnd(job)}</p>}
          {job.error && <p className="text-danger">{job.error}</p>}
        </div>
      </div>
    </div>
  );
}
