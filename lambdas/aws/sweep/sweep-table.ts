import pLimit from 'p-limit';
import { log } from '#core/base/log';
import type { Using } from '#core/base/ports';
import type { Key, Table } from '#core/base/ports/table';
import type { AssetRef } from '#core/base/storage/row-keys';
import { sendJobs } from '#core/pipelines/changes/fan-out';
import { UNFINISHED_SORT_KEYS, unfinishedJobs } from '#core/pipelines/changes/unfinished-work';
import { syncIndex } from '#core/pipelines/rebuild/sync-index';
import type { DynamoTable } from '../dynamodb/dynamo-table';

const SWEEP_ROW: Key = { pk: 'format', sk: 'sweep' };
const SYNCS_AT_ONCE = 10;
/** With this many failures the index is taken to be down, and is left alone for the round. */
const MOST_MISSED = 20;
/** A row's time is taken before it is stored, and on another machine's clock. */
const OVERLAP_MS = 60_000;

/** One pass over the table, which may take several invocations. Times are epoch milliseconds. */
interface Round {
  started: number;
  /** Where it goes on. A round that has ended has none. */
  after?: Key;
  /** The index holds every change from before this, but for those of the missed assets. */
  indexedUntil: number;
  missed: AssetRef[];
}

type Ports = Using<'queues' | 'index'> & { table: DynamoTable };

export async function readRound(table: Table): Promise<Round> {
  return (await table.get<Round>(SWEEP_ROW))?.data ?? { started: 0, indexedUntil: 0, missed: [] };
}

/** Done here and not queued, since only then is it known to have been done. Gives all the missed. */
async function syncAll(ports: Ports, assets: AssetRef[], before: AssetRef[]): Promise<AssetRef[]> {
  const missed = [...before];
  await pLimit(SYNCS_AT_ONCE).map(assets, async ({ workspace, id }) => {
    if (missed.length >= MOST_MISSED) return;
    await syncIndex(ports, { workspace, id }).catch((error: unknown) => {
      log.error('The sweep could not index an image', { workspace, id, error });
      if (!missed.some((other) => other.workspace === workspace && other.id === id))
        missed.push({ workspace, id });
    });
  });
  return missed;
}

async function sweepPage(ports: Ports, round: Round): Promise<Round> {
  const { table, queues } = ports;
  const { started, indexedUntil } = round;
  const { rows, next } = await table.scan(UNFINISHED_SORT_KEYS, round.after);
  await sendJobs(queues, await unfinishedJobs(table, rows));

  // No row says whether the index has it, so each that has changed is written once more.
  const changed = rows
    .filter(({ sk, writtenAt }) => sk === 'asset' && writtenAt > indexedUntil)
    .map(({ data }) => data as AssetRef);
  const missed = await syncAll(ports, changed, round.missed);
  const caughtUp = !next && missed.length < MOST_MISSED;
  return {
    started,
    after: next,
    indexedUntil: caughtUp ? started - OVERLAP_MS : indexedUntil,
    missed,
  };
}

/** Goes on with the round or begins the next, to the end of the table or of its time. */
export async function sweepTable(ports: Ports, hasTime: () => boolean): Promise<void> {
  let round = await readRound(ports.table);
  if (!round.after) {
    round = { ...round, started: Date.now(), missed: await syncAll(ports, round.missed, []) };
  }
  do {
    round = await sweepPage(ports, round);
    await ports.table.write([{ put: SWEEP_ROW, data: round }]);
  } while (round.after && hasTime());
}
