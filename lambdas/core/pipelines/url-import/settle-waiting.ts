// The URLs that wait for something other than their host: for ingest, or for an earlier row.
import type { Using } from '#core/base/ports';
import type { Table } from '#core/base/ports/table';
import { isStaged } from '#core/base/storage/blob-keys';
import { rowKeys } from '#core/base/storage/row-keys';
import { awaitsBytes, type AssetRecord } from '#core/library/assets/asset-record';
import { readAsSystem } from '#core/library/assets/read-assets';
import { isSettled, readUrlStates, type UrlState, type ReportPage } from './report-page';
import type { UrlJob } from './url-job';

/** Accepted bytes outlast any outage of ingest, and the job need not. */
const PATIENCE_MS = 3_600_000;

/** After a turn that was cut off: what never reached staging is to be fetched again. */
export async function recoverUnstaged(
  { table, staging }: Using<'table' | 'staging'>,
  { workspace }: UrlJob,
  page: ReportPage,
): Promise<void> {
  for (const entry of page.entries) {
    const { unstaged, ...state } = entry.state;
    if (!unstaged) continue;
    const read = () => readAsSystem(table, { workspace, id: state.id ?? '' });
    const asset = await read();
    // Read again, since ingest takes the bytes from staging after it has listed them.
    const lost = asset && !(await isStaged(staging, asset)) && (await read());
    await page.record(entry, lost && awaitsBytes(lost) ? { id: lost.id } : state);
  }
}

function verdictOn(
  { awaitedSince = 0, ...state }: UrlState,
  asset?: AssetRecord,
): UrlState | undefined {
  if (!asset) return { outcome: 'failed', message: 'It was deleted while it was being imported.' };
  if (asset.failure) return { outcome: 'failed', message: asset.failure.message };
  if (!awaitsBytes(asset)) return state;
  const message = 'It is still being checked. To have it in the map, run the import again later.';
  return Date.now() - awaitedSince > PATIENCE_MS ? { ...state, message } : undefined;
}

async function settleStaged(table: Table, { workspace }: UrlJob, page: ReportPage): Promise<void> {
  const staged = page.unsettled.filter(({ state }) => state.awaitedSince && !state.unstaged);
  const rows = await table.getMany<AssetRecord>(
    staged.map(({ state: { id = '' } }) => rowKeys.asset({ workspace, id })),
  );
  for (const [at, entry] of staged.entries()) {
    const verdict = verdictOn(entry.state, rows[at]?.data);
    if (verdict) await page.record(entry, verdict);
  }
}

async function settleRepeats(table: Table, job: UrlJob, page: ReportPage): Promise<void> {
  const repeats = page.unsettled.flatMap((entry) =>
    'repeats' in entry.task ? { entry, ...entry.task.repeats } : [],
  );
  const firsts = await readUrlStates(
    table,
    job,
    repeats.map(({ ordinal }) => ordinal),
  );
  for (const [at, { entry, row }] of repeats.entries()) {
    const first = firsts[at]?.data;
    if (!first || !isSettled(first)) continue;
    const same = `Row ${row} has the same URL`;
    await page.record(
      entry,
      first.outcome === 'failed'
        ? { outcome: 'failed', message: `${same}. ${first.message ?? ''}` }
        : { outcome: 'skipped', id: first.id, message: `${same}, and its values stand.` },
    );
  }
}

export async function settleWaiting(table: Table, job: UrlJob, page: ReportPage): Promise<void> {
  await settleStaged(table, job, page);
  await settleRepeats(table, job, page);
}
