import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ActivityEntry } from '#sdk/types';
import { ChangeList } from '../../edit/components/change-list';
import { JobActions } from '../../jobs/components/job-actions';
import { deedOf, describeCounts, kindOf, NOUNS, pathOf } from '../describe-entry';
import { LogLine } from './log-line';

export function Subject({ entry }: { entry: ActivityEntry }): ReactNode {
  const name = entry.subject.name ?? 'with no name';
  const path = pathOf(entry);
  if (!path) return <span className="font-medium text-ink">{name}</span>;
  return (
    <Link
      to={path}
      className="rounded-sm font-medium text-ink underline decoration-line-strong underline-offset-2 hover:decoration-ink"
    >
      {name}
    </Link>
  );
}

function objectOf(entry: ActivityEntry): ReactNode {
  const kind = kindOf(entry);
  const subject = <Subject entry={entry} />;
  if (kind === 'job')
    return entry.action === 'job.import' && (entry.subject.name ? subject : 'a sheet');
  if (kind === 'image' && entry.subject.name) return subject;
  return (
    <>
      the {NOUNS[kind]} {subject}
    </>
  );
}

export function EntryLine({ entry }: { entry: ActivityEntry }): ReactNode {
  const { counts, job_id, subject } = entry;
  return (
    <LogLine entry={entry} object={objectOf(entry)}>
      <ChangeList changes={deedOf(entry).changes} />
      {kindOf(entry) === 'job' && (
        <div className="flex min-h-7 flex-wrap items-center gap-x-4 gap-y-1.5">
          {counts && <p className="text-[13px]">{describeCounts(counts)}</p>}
          <JobActions jobId={job_id ?? subject.id} />
        </div>
      )}
    </LogLine>
  );
}
