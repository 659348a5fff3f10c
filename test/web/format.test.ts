import { expect, it } from '@jest/globals';
import { formatBytes, formatDate, formatLabel } from '#web/ui/format';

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
