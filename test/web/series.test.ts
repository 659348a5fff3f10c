import { expect, it } from '@jest/globals';
import { ticksFor } from '#web/features/analytics/series';

const MB = 1024 ** 2;

it.each([
  ['count', 1, [0, 1]],
  ['count', 7, [0, 2, 4, 6, 8]],
  ['count', 1234, [0, 500, 1000, 1500]],
  ['bytes', 27 * MB, [0, 10 * MB, 20 * MB, 30 * MB]],
  ['bytes', 1.2 * MB, [0, 0.5 * MB, MB, 1.5 * MB]],
])('marks a chart of %s that peaks at %d in round steps', (unit, peak, ticks) => {
  expect(ticksFor({ figure: 'uploads', unit }, [{ uploads: 0 }, { uploads: peak }])).toEqual(ticks);
});
