import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { PublicError } from '#core/base/public-error';
import { assertReadableFormat, FORMAT_VERSION, migrate } from '#core/pipelines/migrations/migrate';
import { SqliteQueues } from './queues/sqlite-queues';
import { Database } from './sqlite/database';
import { SqliteTable } from './table/sqlite-table';

export const LIBRARY_FILE = 'library.sqlite';
export const ACCOUNTS_FILE = 'accounts.sqlite';
/** There while a backup or a restore fills the folder. It names their source. */
export const UNFINISHED_FILE = 'unfinished-copy';

export interface DataFolder {
  path: string;
  table: SqliteTable;
  queues: SqliteQueues;
  /** Signs sessions and presigned requests. */
  secret: string;
  /** Brings an older release's data up to date. Only whoever holds the lock may call it. */
  migrate(): Promise<void>;
  close(): void;
}

/** 0 for a new file. */
export function formatOf(database: Database): number {
  return database.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
}

function stampFormat(database: Database, version: number): void {
  database.durableTransaction(() => database.exec(`PRAGMA user_version = ${version}`));
}

function secretOf(database: Database): string {
  return database.durableTransaction(() => {
    database.exec('CREATE TABLE IF NOT EXISTS secret (value TEXT NOT NULL)');
    const stored = database.get<{ value: string }>('SELECT value FROM secret')?.value;
    const secret = stored ?? randomBytes(32).toString('hex');
    if (!stored) database.run('INSERT INTO secret VALUES (?)', secret);
    return secret;
  });
}

/** Opens the folder that holds all state, creating it if need be. Several processes may do so. */
export function openDataFolder(folder: string): DataFolder {
  const path = resolve(folder);
  if (existsSync(join(path, UNFINISHED_FILE))) {
    throw new PublicError(
      'CONFLICT',
      `The restore or backup into ${path} has not finished. Run it again.`,
    );
  }
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const database = new Database(join(path, LIBRARY_FILE));
  assertReadableFormat(formatOf(database));
  if (formatOf(database) === 0) stampFormat(database, FORMAT_VERSION);
  const table = new SqliteTable(database);
  const queues = new SqliteQueues(database);
  return {
    path,
    table,
    queues,
    secret: secretOf(database),
    migrate() {
      // This release may be able to read the uploads that an earlier one gave up on.
      if (formatOf(database) < FORMAT_VERSION) queues.redrive('ingest');
      return migrate(table, formatOf(database), (version) => stampFormat(database, version));
    },
    close: () => database.close(),
  };
}

/** Only one server may work a folder's queues. The system drops this lock if its holder dies. */
export function lockForServing({ path }: DataFolder): { close(): void } {
  const lock = new DatabaseSync(join(path, 'server.lock'), { timeout: 1000 });
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch {
    lock.close();
    throw new PublicError('CONFLICT', `Another Stillroom server is using ${path}. Stop it first.`);
  }
}
