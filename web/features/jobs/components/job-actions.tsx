import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import type { Job } from '#sdk/types';
import { Button, IconButton } from '../../../ui/button';
import { Modal } from '../../../ui/modal';
import { isGone, useJob } from '../api/get-job';
import { describeEnd, hasReport, isDownload, titleOfJob } from '../describe-job';
import { JobFiles } from './job-files';
import { JobReport } from './job-report';
import { UndoButton } from './undo-button';

function ReportDialog({ job, onClose }: { job: Job; onClose: () => void }): ReactNode {
  return (
    <Modal
      described
      onClose={onClose}
      className="inset-x-4 top-[6dvh] mx-auto flex max-h-[88dvh] max-w-3xl flex-col rounded-2xl border bg-raised text-sm"
    >
      <div className="flex items-start gap-2 py-4 pr-3 pl-4 sm:pl-6">
        <div className="min-w-0 flex-1">
          <Dialog.Title className="truncate text-base font-semibold">
            {titleOfJob(job)}
          </Dialog.Title>
          <Dialog.Description className="text-muted">{describeEnd(job)}</Dialog.Description>
        </div>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="relative space-y-3 overflow-y-auto px-4 pb-6 sm:px-6">
        {!isDownload(job) && <JobFiles job={job} />}
        <JobReport job={job} onLeave={onClose} />
      </div>
    </Modal>
  );
}

/** A job's report and its undo. Nothing, once it has expired. */
export function JobActions({ jobId }: { jobId: string }): ReactNode {
  const { data: job, error, refetch } = useJob(jobId);
  const [reporting, setReporting] = useState(false);

  if (error && !job && !isGone(error)) {
    return (
      <Button size="small" title={error.message} onClick={() => void refetch()}>
        Load the report again
      </Button>
    );
  }
  if (!job || !hasReport(job)) return null;

  return (
    <div className="flex items-center gap-2">
      <Button size="small" onClick={() => setReporting(true)}>
        View report
      </Button>
      <UndoButton job={job} />
      {reporting && <ReportDialog job={job} onClose={() => setReporting(false)} />}
    </div>
  );
}
