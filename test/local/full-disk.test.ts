import { expect, test } from '@jest/globals';
import { MAX_ATTEMPTS } from '#contract/queues';
import { log } from '#core/base/log';
import type { Ports } from '#core/base/ports';
import { StorageFullError } from '#core/base/ports/storage-full';
import { runQueues } from '#local/queues/queue-runner';
import { SqliteQueues } from '#local/queues/sqlite-queues';
import { Database } from '#local/sqlite/database';
import { SqliteTable } from '#local/table/sqlite-table';
import { eventually } from '../support/eventually';
import { FakeModels } from '../support/fake-models';

test('a transaction that SQLite has no room for names the cause, and leaves nothing', async () => {
  const database = new Database(':memory:');
  const table = new SqliteTable(database);
  const [small, large] = ['small', 'large'].map((pk) => ({ pk, sk: 'row' }));
  const writes = [
    { put: small, data: 1 },
    { put: large, data: 'x'.repeat(100_000) },
  ];
  database.exec('PRAGMA max_page_count = 1');
  await expect(table.write(writes)).rejects.toThrow(StorageFullError);
  expect(await table.get(small)).toBeUndefined();

  database.exec('PRAGMA max_page_count = 1000');
  await table.write(writes);
  expect(await table.get(small)).toMatchObject({ data: 1 });
});

test('a full disk costs a job no attempt, and one whose end could not be noted is not left hanging', async () => {
  log.setLogLevel('SILENT');
  const refused = new Set<string>();
  function refuseOnce(step: string) {
    if (refused.has(step)) return;
    refused.add(step);
    throw new StorageFullError();
  }
  class CrampedQueues extends SqliteQueues {
    override finish(message) {
      refuseOnce('finish');
      super.finish(message);
    }
  }
  const database = new Database(':memory:');
  const queues = new CrampedQueues(database);
  await queues.send('index', [{ workspace: 'org_1', id: 'gone' }]);
  database.run('UPDATE messages SET attempts = ?', MAX_ATTEMPTS - 1);

  const index = { delete: async () => refuseOnce('work') };
  const ports = { index, table: new SqliteTable(database), models: new FakeModels() };
  const runner = runQueues(queues, ports as unknown as Ports);
  await eventually(async () => expect(await queues.unfinished()).toBe(0)).finally(runner.close);
  expect({ refused: [...refused], deadLetters: queues.redrive() }).toEqual({
    refused: ['work', 'finish'],
    deadLetters: 0,
  });
});
