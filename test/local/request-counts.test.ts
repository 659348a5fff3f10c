import { expect, test } from '@jest/globals';
import { rateLimit } from '#local/identity/request-counts';

test('a count starts afresh each minute, though the requests never pause', async () => {
  let seconds = 0;
  const { customStorage } = rateLimit(() => seconds * 1000);
  const waits = [];
  for (; seconds < 120; seconds += 20) {
    waits.push((await customStorage.consume('office', { window: 60, max: 2 })).retryAfter);
  }
  expect(waits).toEqual([null, null, 20, null, null, 20]);
});
