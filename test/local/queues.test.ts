import { expect, jest, test } from '@jest/globals';
import { MAX_ATTEMPTS } from '#contract/queues';
import { objectCreatedEvent } from '#local/lambda/s3-event';
import { SqliteQueues } from '#local/queues/sqlite-queues';
import { Database } from '#local/sqlite/database';

async function queueOfOne() {
  const queues = new SqliteQueues(new Database(':memory:'));
  await queues.send('index', ['job']);
  return queues;
}

test('a failing message pauses between attempts, ends as a dead letter, and can be redriven', async () => {
  jest.useFakeTimers();
  const queues = await queueOfOne();
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const message = queues.take('index');
    expect(message.attempts).toBe(attempt);
    queues.fail(message);
    expect(queues.take('index')).toBeUndefined();
    jest.advanceTimersByTime(60_000);
  }
  expect([queues.take('index'), await queues.unfinished()]).toEqual([undefined, 0]);
  expect(queues.redrive('usage')).toBe(0);
  expect(queues.redrive()).toBe(1);
  expect(queues.take('index')).toMatchObject({ body: '"job"', attempts: 1 });
  jest.useRealTimers();
});

test('a message that kills the server comes back, but not for ever', async () => {
  const queues = await queueOfOne();
  let starts = 0;
  for (; queues.take('index'); starts++) queues.releaseTaken();
  expect(starts).toBe(MAX_ATTEMPTS);
});

test("the newest asset's message comes first, whenever it was sent", async () => {
  const queues = new SqliteQueues(new Database(':memory:'));
  await queues.send('analysis', [{ id: '2' }, { id: '9' }, { id: '1' }]);
  expect([1, 2, 3].map(() => JSON.parse(queues.take('analysis').body).id)).toEqual(['9', '2', '1']);
});

test("a workspace that has its share of ingest is passed over for another's file", async () => {
  const queues = new SqliteQueues(new Database(':memory:'));
  const notices = ['org_2/a', 'org_1/b'].map((key) => objectCreatedEvent('staging', key, 1));
  await queues.send('ingest', notices);
  expect(queues.take('ingest', ['org_1']).workspace).toBe('org_2');
  expect(queues.take('ingest', ['org_1'])).toBeUndefined();
  expect(queues.take('ingest').workspace).toBe('org_1');
});
