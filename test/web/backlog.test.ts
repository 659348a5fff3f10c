import { expect, it } from '@jest/globals';
import { backlogOf, stillForMs, withReading } from '#web/features/health/backlog';

/** Each is the second, then waiting and done for analysis, descriptions and re-embedding. */
const read = (...rows: number[][]) =>
  rows
    .map(([second, ...counts]) => ({
      at: second * 1000,
      analysis: { waiting: counts[0], done: counts[1] },
      description: { waiting: counts[2] ?? 0, done: counts[3] ?? 0 },
      reembedding: { waiting: counts[4] ?? 0, done: counts[5] ?? 0 },
      reindexing: { waiting: 0, done: 0 },
      reading: { waiting: 0, done: 0 },
    }))
    .reduce(withReading, []);

it('has no backlog when nothing waits', () => {
  expect(backlogOf([])).toBeUndefined();
  expect(backlogOf(read([0, 5, 0], [9, 0, 5]))).toBeUndefined();
});

it('gives no estimate until the readings show a rate', () => {
  expect(backlogOf(read([0, 50, 0]))).toEqual({ step: 'analysis', waiting: 50, secondsLeft: null });
  expect(backlogOf(read([0, 50, 0], [30, 50, 0])).secondsLeft).toBeNull();
});

it('takes the rate from the work done, while more images arrive', () => {
  expect(backlogOf(read([0, 50, 0], [10, 200, 20])).secondsLeft).toBe(100);
});

it('leaves out idle time, old readings and the step before', () => {
  expect(backlogOf(read([0, 0, 0], [50, 30, 0], [60, 20, 10])).secondsLeft).toBe(20);
  expect(backlogOf(read([0, 900, 0], [200, 30, 870], [210, 20, 880])).secondsLeft).toBe(20);
  expect(backlogOf(read([0, 9, 0, 9, 0], [50, 0, 9, 9, 0], [60, 0, 9, 8, 1]))).toEqual({
    step: 'description',
    waiting: 8,
    secondsLeft: 80,
  });
});

it('puts a change of model before the descriptions', () => {
  const backlog = backlogOf(read([0, 0, 0, 9, 0, 100, 0], [10, 0, 0, 9, 0, 80, 20]));
  expect(backlog).toEqual({ step: 'reembedding', waiting: 80, secondsLeft: 40 });
});

it('tells for how long nothing has moved', () => {
  expect(stillForMs(read([0, 9, 0], [2, 8, 1], [4, 8, 1], [12, 8, 1]))).toBe(10_000);
});
