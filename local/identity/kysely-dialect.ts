import { SqliteDialect, type SqliteStatement } from 'kysely';
import type { Database } from '../sqlite/database';

/** Kysely expects better-sqlite3, which differs only in how a statement takes its values. */
export function kyselyDialect({ connection }: Database): SqliteDialect {
  function prepare(sql: string): SqliteStatement {
    const statement = connection.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(...values) as unknown[],
      run: (values) => statement.run(...values),
      iterate: (values) => statement.iterate(...values),
    };
  }
  return new SqliteDialect({ database: { prepare, close: () => connection.close() } });
}
