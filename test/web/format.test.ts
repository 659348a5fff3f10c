import { expect, it } from '@jest/globals';
import { formatBytes, formatDate, formatDuration, formatLabel, shortenCount } from '#web/ui/format';

it.each([
  [0, '0 B'],
  [1023, '1023 B'],
  [1536, '1.5 KB'],
  [50 * 1024 ** 2, '50 MB'],
])('shows %i bytes as %s', (bytes, text) => {
  expect(formatBytes(bytes)).toBe(text);
});

it.each([
  [null, 'N/A'],
  ['last spring', 'last spring'],
])('shows the date %s as %s', (value, text) => {
  expect(formatDate(value)).toBe(text);
});

it.each([
  ['close-up', 'Close-up'],
  ['medium-shot', 'Medium Shot'],
  ['3d-render', '3D Render'],
  ['t-shirt', 'T-shirt'],
])('shows %s as %s', (value, text) => {
  expect(formatLabel(value)).toBe(text);
});

it.each([
  [999, '999'],
  [1000, '1.0K'],
  [12_340, '12.3K'],
  [999_999, '1.0M'],
  [2_500_000, '2.5M'],
])('shortens %i to %s', (count, text) => {
  expect(shortenCount(count)).toBe(text);
});

it.each([
  [59, 'under a minute'],
  [70, 'about 1 minute'],
  [4000, 'about 67 minutes'],
  [30_000, 'about 8 hours'],
])('puts %i seconds as %s', (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});
