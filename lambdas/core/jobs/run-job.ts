import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Attempt } from '../analysis/model-failure';
import type { Using } from '../ports';
import { batchesOf } from '../storage/batches';
import { gatherTasks } from './gather-tasks';
import { itemKey, itemWrite, type ItemRecord } from './job-items';
import type { JobRecord, TurnRef } from './job-record';
import { carryOut } from './steps/carry-out';
import { editSteps } from './steps/edit-steps';
import { importSteps } from './steps/import-steps';
import type { Step } from './steps/step';
import { undoSteps } from './steps/undo-steps';
import { takeTurn } from './take-turn';
import { readTasks } from './task-pages';

/** Even of the longest changes, this many lines fit in a transaction. */
const LINES_PER_WRITE = 20;

async function nextSteps(ports: Using<'table' | 'index'>, job: JobRecord): Promise<Step[]> {
  const tasks = <Task>(): Promise<Task[]> => readTasks(ports.table, job, job.pagesDone);
  if (job.kind === 'import') return importSteps(ports, job, await tasks());
  if (job.kind === 'undo') return undoSteps(ports.table, job, await tasks());
  return editSteps(ports.table, job, await tasks());
}

async function runPage(
  ports: Using<'table' | 'index'>,
  job: JobRecord,
): Promise<Partial<JobRecord>> {
  if (job.total === 0) return {};
  const { table } = ports;
  const steps = await nextSteps(ports, job);
  const lines: (ItemRecord | undefined)[] = [];
  for (const [at, step] of steps.entries()) {
    lines.push(await carryOut(table, job, step, job.processed + at));
    // On one machine the table answers at once, and requests would wait for the whole page.
    await yieldTurn();
  }

  // An earlier run of this page, or a twin, may have made some of its changes.
  const made = await table.getMany(
    steps.map((_, at) => itemKey(job, 'changed', job.processed + at)),
  );
  const counts = { ...job.counts };
  lines.forEach((line, at) => counts[made[at] ? 'changed' : (line?.outcome ?? 'unchanged')]++);
  const writes = lines.flatMap((line, at) => (line && !made[at] ? itemWrite(job, line) : []));
  for (const batch of batchesOf(LINES_PER_WRITE, writes)) await table.write(batch);
  return { counts, pagesDone: job.pagesDone + 1, processed: job.processed + steps.length };
}

/** One turn of a job: finding its images, or editing a page of them. */
export function runJob(
  ports: Using<'table' | 'index' | 'models'>,
  ref: TurnRef,
  attempt: Attempt,
): Promise<void> {
  return takeTurn(ports.table, ref, attempt, (job) =>
    job.total === undefined ? gatherTasks(ports, job) : runPage(ports, job),
  );
}
