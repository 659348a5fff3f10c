import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually';
import { useBackend } from './backend';

const backend = useBackend();

test('messages reach the named queue, however many, and count as unfinished until taken', async () => {
  const bodies = Array.from({ length: 25 }, (_, n) => ({ n, text: 'é <&>' }));
  await backend.queues.send('index', bodies);
  expect(await backend.queues.unfinished()).toBe(25);
  expect(await backend.receive('cleanup')).toEqual([]);

  const received = [];
  await eventually(async () => expect(received.push(...(await backend.receive('index')))).toBe(25));
  expect(received.sort((a, b) => a.n - b.n)).toEqual(bodies);
  expect(await backend.queues.unfinished()).toBe(0);
});

test('a delayed message is neither handed out nor counted as work yet', async () => {
  await backend.queues.send('backlog', ['later'], { delaySeconds: 900 });
  expect(await backend.receive('backlog')).toEqual([]);
  expect(await backend.queues.unfinished()).toBe(0);
});
