import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Attempt, Using } from '#core/base/ports';
import type { Table } from '#core/base/ports/table';
import type { TurnRef } from '#core/features/jobs/job-record';
import { readJobRow, updateRunningJob } from '#core/features/jobs/job-store';
import { isFetched } from '#core/features/url-sheets/url-task';
import { takeTurn } from '#core/pipelines/jobs/take-turn';
import { UrlImporter, type Fetching } from './url-importer';
import { ReportPage } from './report-page';
import { PoliteHosts } from './polite-hosts';
import { QuotaRoom } from './quota-room';
import { recoverUnstaged, settleWaiting } from './settle-waiting';
import type { UrlJob } from './url-job';
import { writeMap } from './write-map';

/** A turn begins no fetch after this, so that other jobs get theirs and its rights are asked anew. */
const TURN_MS = 10_000;
const REPORT_MS = 500;
const INGEST_PAUSE_MS = 1000;
/** A longer pause is several, so that a job which is cancelled meanwhile ends soon. */
const LONGEST_DELAY_SECONDS = 5;

/** Shows how far the job is. Gives false once it is to stop. */
async function report(table: Table, job: UrlJob, page: ReportPage): Promise<boolean> {
  const { progress } = page;
  const running = await updateRunningJob(table, job, ({ turn }) =>
    turn === job.turn ? progress : undefined,
  );
  return running !== undefined && !running.cancelling;
}

async function fetchWhatIsDue(
  ports: Fetching,
  job: UrlJob,
  page: ReportPage,
  hosts: PoliteHosts,
  room: QuotaRoom,
): Promise<void> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const importer = new UrlImporter(ports, job, page, hosts, room, stop.signal);
  const end = Date.now() + TURN_MS;
  const work = page.unsettled.map(async (entry) => {
    const { task, state } = entry;
    if ('refusal' in task) return page.record(entry, task.refusal);
    if (!isFetched(entry) || state.outcome) return;
    await hosts.inTurn(task.url, async () => {
      const now = Date.now();
      if (now < end && now >= hosts.freeAt(task.url) && !stop.signal.aborted)
        await importer.importUrl(entry);
    });
  });

  const ended = Promise.allSettled(work);
  try {
    while (!(await Promise.race([ended, sleep(REPORT_MS)]))) {
      await settleWaiting(ports.table, job, page);
      if (!(await report(ports.table, job, page))) break;
    }
  } finally {
    stop.abort();
    await ended;
  }
  await Promise.all(work);
}

/** When the first of the page's URLs can go on. */
function nextMove({ unsettled }: ReportPage, hosts: PoliteHosts): number {
  const moves = unsettled.flatMap((entry) => {
    if (entry.state.outcome) return Date.now() + INGEST_PAUSE_MS;
    return isFetched(entry) ? hosts.freeAt(entry.task.url) : [];
  });
  return moves.length > 0 ? Math.min(...moves) : 0;
}

async function runTurn(ports: Fetching, job: UrlJob): Promise<Partial<UrlJob>> {
  const page = await ReportPage.open(ports.table, job);
  const hosts = new PoliteHosts(job.hosts);
  const room = new QuotaRoom(ports, job);
  await recoverUnstaged(ports, job, page);
  await fetchWhatIsDue(ports, job, page, hosts, room);
  await settleWaiting(ports.table, job, page);

  const { progress } = page;
  const next = {
    ...progress,
    hosts: hosts.standings,
    refusedSizes: room.refusedSizes,
    resumeAt: nextMove(page, hosts),
  };
  if (page.unsettled.length > 0) return next;
  const isLast = progress.processed === job.total;
  const files = isLast && !job.dryRun ? await writeMap(ports, job) : [];
  return { ...next, files, before: progress, pagesDone: job.pagesDone + 1 };
}

/** One turn of an import from URLs. While it waits, it holds no worker. */
export async function importUrls(
  ports: Fetching & Using<'queues'>,
  ref: TurnRef,
  attempt: Pick<Attempt, 'last'>,
): Promise<void> {
  const job: UrlJob | undefined = (await readJobRow(ports.table, ref))?.data;
  const isDue = job?.status === 'running' && job.turn === ref.turn && !job.cancelling;
  const wait = isDue ? Math.ceil(((job.resumeAt ?? 0) - Date.now()) / 1000) : 0;
  // A cancelled job's images stay, so it has a map of them.
  const onCancel = async (due: UrlJob) => ({ files: await writeMap(ports, due) });
  if (wait <= 0) return takeTurn(ports.table, ref, attempt, (due) => runTurn(ports, due), onCancel);
  const delaySeconds = Math.min(wait, LONGEST_DELAY_SECONDS);
  return ports.queues.send('fetching', [ref], { delaySeconds });
}
