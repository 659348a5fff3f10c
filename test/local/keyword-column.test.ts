import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { KeywordColumn } from '#local/search/column';

const SLOTS = 12;
const values = fc.uniqueArray(fc.constantFrom('red', 'green', 'blue'));
const writes = fc.array(fc.tuple(fc.nat(SLOTS - 1), fc.option(values, { nil: undefined })), {
  maxLength: 60,
  size: 'max',
});
const masks = fc.uint8Array({ max: 1, minLength: SLOTS, maxLength: SLOTS });

test('after any writes and deletes, a sieve keeps what a scan would', () => {
  const property = fc.property(writes, values, masks, (written, wanted, mask) => {
    const column = new KeywordColumn();
    for (const [slot, cell] of written) column.set(slot, cell && JSON.stringify(cell));
    const cells = new Map(written);

    for (const [sift, keeps] of [
      [(passes) => column.keepAny(passes, wanted), (cell) => cell?.some((v) => wanted.includes(v))],
      [(passes) => column.keepBlank(passes), (cell) => cell?.length === 0],
    ]) {
      const passes = mask.slice();
      const expected = mask.map((mark, slot) => (keeps(cells.get(slot)) ? mark : 0));
      expect([sift(passes), passes]).toEqual([expected.filter(Boolean).length, expected]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
