import { expect, test } from '@jest/globals';
import { nextToken } from '#local/models/smolvlm/next-token';

const SCORES = Float32Array.of(-9, -8, -7, -2, -1);

test.each([
  [[], 4],
  [[1, 2, 4, 1, 2], 4],
  [[0, 1, 2, 4, 0, 1, 2], 3],
  [[4, 4, 4, 4], 3],
])('after %j comes %i, so that no run of four repeats', (written, token) => {
  expect(nextToken(SCORES, written)).toBe(token);
});
