import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { GAP, justifiedRows, listRows, moveFrom } from '#web/features/library/rows';

describe('justifiedRows', () => {
  it('places every image once, in order, and fills every row but the last', () => {
    const ratios = fc.array(fc.double({ min: 0.001, max: 1000, noNaN: true }));
    const widths = fc.integer({ min: 200, max: 4000 });
    fc.assert(
      fc.property(ratios, widths, fc.constantFrom(128, 192, 256), (ratios, width, height) => {
        const rows = justifiedRows(ratios, width, height);
        expect(rows.flat().map(({ index }) => index)).toEqual([...ratios.keys()]);
        for (const row of rows) {
          const end = row.at(-1)!.left + row.at(-1)!.width;
          if (row === rows.at(-1)) expect(end).toBeLessThan(width + 0.01);
          else expect(end).toBeCloseTo(width);
        }
      }),
    );
  });

  it('does not stretch a lone image across the page', () => {
    expect(justifiedRows([1], 1200, 192)).toEqual([[{ index: 0, left: 0, width: 192 }]]);
  });
});

describe('moveFrom', () => {
  // 0 0 1
  // 2 3 4
  const grid = justifiedRows([2, 1, 1, 1, 1], 300 + 2 * GAP, 100);

  it.each([
    [1, 'ArrowDown', 4],
    [3, 'ArrowUp', 0],
    [1, 'ArrowRight', 2],
    [0, 'ArrowLeft', 0],
    [3, 'ArrowDown', 3],
    [0, 'End', 4],
    [0, 'a', undefined],
  ])('from %i, %s leads to %s', (from, key, to) => {
    expect(moveFrom(grid, from, key)).toBe(to);
  });

  it('moves through a list a row at a time', () => {
    expect(moveFrom(listRows(3, 500), 1, 'ArrowDown')).toBe(2);
  });
});
