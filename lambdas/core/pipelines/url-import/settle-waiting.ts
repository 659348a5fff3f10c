// The URLs that wait for something other than their host: for ingest, or for an earlier row.
import type { Using } from '#core/base/ports';
import type { Table } from '#core/base/ports/table';
import { isStaged } from '#core/base/storage/blob-keys';
import { rowKeys } from '#core/base/storage/row-keys';
import { awaitsBytes, type AssetRecord } from '#core/library/assets/asset-record';
import { readAsSystem } from '#core/library/assets/read-assets';
import { isSettled, readArrivals, type Arrival, type PageLedger } from './page-ledger';
import type { UrlJob } from './url-job';

/** Accepted bytes outlast any outage of ingest, and the job need not. */
const PATIENCE_MS = 3_600_000;

/** After a turn that was cut off: what never reached staging is to be fetched again. */
export async function recoverUnstaged(
  { table, staging }: Using<'table' | 'staging'>,
  { workspace }: UrlJob,
  ledger: PageLedger,
): Promise<void> {
  for (const entry of ledger.entries) {
    const { unstaged, ...arrival } = entry.arrival;
    if (!unstaged) continue;
    const read = () => readAsSystem(table, { workspace, id: arrival.id ?? '' });
    const asset = await read();
    // Read again, since ingest takes the bytes from staging after it has listed them.
    const lost = asset && !(await isStaged(staging, asset)) && (await read());
    await ledger.record(entry, lost && awaitsBytes(lost) ? { id: lost.id } : arrival);
  }
}

function verdictOn(
  { awaitedSince = 0, ...arrival }: Arrival,
  asset?: AssetRecord,
): Arrival | undefined {
  if (!asset) return { outcome: 'failed', message: 'It was deleted while it was being imported.' };
  if (asset.failure) return { outcome: 'failed', message: asset.failure.message };
  if (!awaitsBytes(asset)) return arrival;
  const message = 'It is still being checked. To have it in the map, run the import again later.';
  return Date.now() - awaitedSince > PATIENCE_MS ? { ...arrival, message } : undefined;
}

async function settleStaged(
  table: Table,
  { workspace }: UrlJob,
  ledger: PageLedger,
): Promise<void> {
  const staged = ledger.unsettled.filter(
    ({ arrival }) => arrival.awaitedSince && !arrival.unstaged,
  );
  const rows = await table.getMany<AssetRecord>(
    staged.map(({ arrival: { id = '' } }) => rowKeys.asset({ workspace, id })),
  );
  for (const [at, entry] of staged.entries()) {
    const verdict = verdictOn(entry.arrival, rows[at]?.data);
    if (verdict) await ledger.record(entry, verdict);
  }
}

async function settleRepeats(table: Table, job: UrlJob, ledger: PageLedger): Promise<void> {
  const repeats = ledger.unsettled.flatMap((entry) =>
    'repeats' in entry.task ? { entry, ...entry.task.repeats } : [],
  );
  const firsts = await readArrivals(
    table,
    job,
    repeats.map(({ ordinal }) => ordinal),
  );
  for (const [at, { entry, row }] of repeats.entries()) {
    const first = firsts[at]?.data;
    if (!first || !isSettled(first)) continue;
    const same = `Row ${row} has the same URL`;
    await ledger.record(
      entry,
      first.outcome === 'failed'
        ? { outcome: 'failed', message: `${same}. ${first.message ?? ''}` }
        : { outcome: 'skipped', id: first.id, message: `${same}, and its values stand.` },
    );
  }
}

export async function settleWaiting(table: Table, job: UrlJob, ledger: PageLedger): Promise<void> {
  await settleStaged(table, job, ledger);
  await settleRepeats(table, job, ledger);
}
