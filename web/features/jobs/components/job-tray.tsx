import type { ReactNode } from 'react';
import type { FollowedJob } from '../followed-jobs';
import { JobCard } from './job-card';

export function JobTray({ jobs }: { jobs: FollowedJob[] }): ReactNode {
  return (
    <section
      aria-label="Jobs"
      className="fixed right-4 bottom-4 z-30 max-h-[45dvh] w-88 max-w-[calc(100vw-2rem)] animate-appear divide-y overflow-y-auto rounded-xl border bg-raised shadow-lg empty:hidden"
    >
      {jobs.toReversed().map(({ id }) => (
        <JobCard key={id} id={id} />
      ))}
    </section>
  );
}
