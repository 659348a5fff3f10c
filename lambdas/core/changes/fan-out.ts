import { QUEUE_NAMES } from '#contract/queues';
import type { Using } from '../ports';
import type { Change } from '../ports/table';
import { raiseEvents } from '../webhooks/raise-events';
import { jobsForChange } from './jobs-for-change';

export async function fanOut(
  { table, queues }: Using<'table' | 'queues'>,
  changes: Change[],
): Promise<void> {
  const jobs = changes.flatMap(jobsForChange);
  await Promise.all(
    QUEUE_NAMES.map(async (name) => {
      const bodies = jobs.filter(({ queue }) => queue === name).map(({ body }) => body);
      if (bodies.length > 0) await queues.send(name, bodies);
    }),
  );
  await raiseEvents(table, changes);
}
