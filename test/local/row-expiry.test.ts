import { expect, test } from '@jest/globals';
import { Database } from '#local/sqlite/database';
import { SqliteTable } from '#local/table/sqlite-table';

test.each([
  [100, 100, undefined],
  [undefined, 100, undefined],
  [300, 100, undefined],
  [100, 300, 'second'],
  [100, undefined, 'second'],
  [undefined, undefined, 'second'],
])(
  'a row that expired at %s and is written to expire at %s is %s at 200',
  async (was, is, left) => {
    const database = new Database(':memory:');
    const table = new SqliteTable(database);
    const put = { pk: 'a', sk: 'b' };
    await table.write([{ put, data: 'first', expiresAt: was }]);
    await table.write([{ put, data: 'second', expiresAt: is }]);
    table.removeExpired(new Date(200_000));
    expect((await table.get(put))?.data).toBe(left);
    database.close();
  },
);
