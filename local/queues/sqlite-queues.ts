import { EventEmitter } from 'node:events';
import { MAX_ATTEMPTS, QUEUE_NAMES, type QueueName } from '#contract/queues';
import type { Queues } from '#core/base/ports/queues';
import type { Database } from '../sqlite/database';
import { promised } from '../sqlite/promised';

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS messages (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    queue    TEXT NOT NULL,
    body     TEXT NOT NULL,
    state    TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'taken', 'dead')),
    due_at   INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX IF NOT EXISTS messages_by_turn ON messages (queue, state, body ->> 'id');
  CREATE INDEX IF NOT EXISTS messages_by_time ON messages (queue, state, due_at)`;

const MAX_RETRY_DELAY_MS = 60_000;
/** How far `take` looks for another workspace's message, so that a backlog does not slow it. */
const LOOK_AHEAD = 100;
/** A staged file's key begins with its workspace. */
const KEY = "body ->> '$.Records[0].s3.object.key'";
const WORKSPACE = `ifnull(body ->> 'workspace', substr(${KEY}, 1, instr(${KEY}, '/') - 1))`;

export interface Message {
  id: number;
  queue: QueueName;
  body: string;
  workspace: string | null;
  /** This one included. */
  attempts: number;
}

export class SqliteQueues extends EventEmitter<{ changed: [] }> implements Queues {
  constructor(private readonly database: Database) {
    super();
    database.exec(SCHEMA);
  }

  send(queue: QueueName, bodies: unknown[], { delaySeconds = 0 } = {}): Promise<void> {
    return promised(() => {
      const dueAt = Date.now() + delaySeconds * 1000;
      const sql = 'INSERT INTO messages (queue, body, due_at) VALUES (?, ?, ?)';
      this.database.transaction(() => {
        for (const body of bodies) this.database.run(sql, queue, JSON.stringify(body), dueAt);
      });
      this.emit('changed');
    });
  }

  unfinished(queues: readonly QueueName[] = QUEUE_NAMES): Promise<number> {
    const sql = `SELECT count(*) AS count FROM messages
                 WHERE queue IN (SELECT value FROM json_each(?)) AND state IN ('waiting', 'taken')
        AND (attempts > 0 OR due_at <= ?)`;
    return promised(
      () =>
        this.database.get<{ count: number }>(sql, JSON.stringify(queues), Date.now())?.count ?? 0,
    );
  }

  /** Whether a message is under way or due. One that waits for a retry holds nobody up. */
  isBusy(queue: QueueName): boolean {
    const sql = `SELECT 1 FROM messages
                 WHERE queue = ? AND state IN ('waiting', 'taken') AND due_at <= ? LIMIT 1`;
    return this.database.get(sql, queue, Date.now()) !== undefined;
  }

  /**
   * The newest asset's message comes first, so that a new upload overtakes a backlog. The attempt
   * counts from now, so that a message that kills the process cannot do so for ever.
   */
  take(queue: QueueName, passingOver: string[] = []): Message | undefined {
    // Events are sent in the order in which they happened, as far as their receivers allow.
    const [index, order] =
      queue === 'webhooks'
        ? ['messages_by_time', 'due_at, id']
        : ['messages_by_turn', "body ->> 'id' DESC, id DESC"];
    const due = this.database.get<Message>(
      `SELECT *, ${WORKSPACE} AS workspace FROM (
         SELECT id, queue, body, attempts + 1 AS attempts FROM messages INDEXED BY ${index}
         WHERE queue = ? AND state = 'waiting' AND due_at <= ?
         ORDER BY ${order} LIMIT ${LOOK_AHEAD}
       ) WHERE ifnull(workspace, '') NOT IN (SELECT value FROM json_each(?)) LIMIT 1`,
      queue,
      Date.now(),
      JSON.stringify(passingOver),
    );
    const sql = "UPDATE messages SET state = 'taken', attempts = ? WHERE id = ?";
    if (due) this.database.run(sql, due.attempts, due.id);
    return due;
  }

  finish({ id }: Message): void {
    this.database.run('DELETE FROM messages WHERE id = ?', id);
  }

  /** Back into the queue after a pause that doubles each time, or among the dead letters. */
  fail({ id, attempts }: Message): void {
    const state = attempts < MAX_ATTEMPTS ? 'waiting' : 'dead';
    const dueAt = Date.now() + Math.min(500 * 2 ** attempts, MAX_RETRY_DELAY_MS);
    this.database.run('UPDATE messages SET state = ?, due_at = ? WHERE id = ?', state, dueAt, id);
  }

  /** At start-up: whatever is marked as taken was cut off when the server last stopped. */
  releaseTaken(): void {
    const sql =
      "UPDATE messages SET state = iif(attempts < ?, 'waiting', 'dead') WHERE state = 'taken'";
    this.database.run(sql, MAX_ATTEMPTS);
  }

  /** Gives the dead letters a fresh set of attempts, and says how many there were. */
  redrive(queue?: QueueName): number {
    const sql =
      "UPDATE messages SET state = 'waiting', attempts = 0, due_at = ? " +
      "WHERE state = 'dead' AND queue = coalesce(?, queue)";
    return this.database.run(sql, Date.now(), queue ?? null);
  }
}
