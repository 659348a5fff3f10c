import type { Job, JobItem } from '#contract/job';
import type { Row, Table, Write } from '#core/base/ports/table';
import { rowKeys } from '#core/base/storage/row-keys';
import { itemKey, itemWrite } from '#core/features/jobs/job-items';
import { readTasks } from '#core/features/jobs/task-pages';
import { shownUrl } from '#core/features/url-sheets/source-url';
import type { UrlTask } from '#core/features/url-sheets/url-task';
import type { UrlJob } from './url-job';

/** How far one URL has come. It is stored together with its line of the report. */
export interface UrlState {
  /** None while it has yet to be fetched. */
  outcome?: JobItem['outcome'];
  /** With no outcome, the image that a turn announced before it was cut off. */
  id?: string;
  message?: string;
  /** How often it has been put off. */
  tries?: number;
  /** Its image has been announced, and the bytes may not have reached staging. */
  unstaged?: true;
  /** Since when ingest's verdict on the bytes is awaited, in epoch milliseconds. */
  awaitedSince?: number;
}

export interface Entry<Task = UrlTask> {
  task: Task;
  ordinal: number;
  state: UrlState;
  revision?: number;
}

export const isSettled = ({ outcome, awaitedSince }: UrlState): boolean =>
  outcome !== undefined && awaitedSince === undefined;

export function readUrlStates(
  table: Table,
  job: UrlJob,
  ordinals: number[],
): Promise<(Row<UrlState> | undefined)[]> {
  return table.getMany<UrlState>(ordinals.map((ordinal) => rowKeys.jobUrlState(job, ordinal)));
}

/** The page that a job is at, with what has become of each of its URLs. */
export class ReportPage {
  private constructor(
    private readonly table: Table,
    private readonly job: UrlJob,
    readonly entries: Entry[],
  ) {}

  static async open(table: Table, job: UrlJob): Promise<ReportPage> {
    const tasks = await readTasks<UrlTask>(table, job, job.pagesDone);
    const first = job.before?.processed ?? 0;
    const ordinals = tasks.map((_, at) => first + at);
    const rows = await readUrlStates(table, job, ordinals);
    const entries = tasks.map((task, at) => {
      return {
        task,
        ordinal: first + at,
        state: rows[at]?.data ?? {},
        revision: rows[at]?.revision,
      };
    });
    return new ReportPage(table, job, entries);
  }

  get unsettled(): Entry[] {
    return this.entries.filter(({ state }) => !isSettled(state));
  }

  /** An image counts from when it is announced, so that an undo finds it wherever the job stops. */
  get progress(): { processed: number; counts: Job['counts'] } {
    const { processed = 0, counts: earlier } = this.job.before ?? {};
    const counts = { changed: 0, unchanged: 0, skipped: 0, failed: 0, ...earlier };
    for (const { state } of this.entries) if (state.outcome) counts[state.outcome]++;
    return { processed: processed + this.entries.length - this.unsettled.length, counts };
  }

  /** They fail if a twin of this turn has got there first. Tell `stored` once they are written. */
  writesFor({ task, ordinal, state: was, revision }: Entry, state: UrlState): Write[] {
    const { job } = this;
    const { outcome, id = null } = state;
    const put = rowKeys.jobUrlState(job, ordinal);
    const writes: Write[] = [
      { put, data: state, expect: revision ?? 'absent', expiresAt: job.expiresAt },
    ];
    if (was.outcome && was.outcome !== outcome)
      writes.push({ delete: itemKey(job, was.outcome, ordinal) });
    if (!outcome) return writes;

    const imported = outcome === 'changed' && 'typed' in task ? task : undefined;
    const message = [state.message, imported?.note].filter(Boolean).join(' ') || null;
    const changes = Object.entries(imported?.typed ?? {}).map(([field, to]) => ({
      field,
      from: null,
      to,
    }));
    const line = { ordinal, outcome, row: task.row, image_id: id, message };
    const name = task.url === undefined ? null : shownUrl(task.url);
    return [...writes, itemWrite(job, { ...line, name, changes: changes as JobItem['changes'] })];
  }

  stored(entry: Entry, state: UrlState): void {
    Object.assign(entry, { state, revision: (entry.revision ?? 0) + 1 });
  }

  async record(entry: Entry, state: UrlState, ...alongside: Write[]): Promise<void> {
    await this.table.write([...this.writesFor(entry, state), ...alongside]);
    this.stored(entry, state);
  }
}
