import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import type { Asset } from '#contract/asset';
import { METADATA_FIELDS } from '#contract/metadata';
import { sheetHeader, sheetLines } from '#core/sheets/write-sheet';
import { ID, read } from './read';

const BLANK = Object.fromEntries(METADATA_FIELDS.map((field) => [field, null]));
const PIECES = [
  ...`'"=+-@,;|[](\\ \t\r\n\u200b\u0301\ufffd\x1b`,
  ...['007', '123', '1E+11', '#N/A', 'NULL', '="1"', 'Ã©', 'e', '- ', 'a.jpg', 'title', 'Total'],
];

const text = fc
  .oneof(
    fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }),
    fc.string({ unit: 'grapheme' }),
  )
  .map((value) => value.trim())
  .filter((value) => value !== '' && !value.includes('\0'));

const fields = fc.record({
  title: fc.option(text),
  description: fc.option(text),
  product_sku: fc.option(text),
  tags: fc.array(text, { maxLength: 3 }),
  shot_type: fc.constantFrom('close-up', null),
  position: fc.option(fc.nat(999_999)),
  license_expires: fc.constantFrom('2027-01-02', null),
  product_data: fc.option(fc.dictionary(text, fc.oneof(text, fc.integer()), { maxKeys: 2 })),
});

function exported(values: object): string {
  const asset = {
    ...BLANK,
    id: ID,
    path: null,
    filename: 'a.jpg',
    tags: [],
    url: 'https://images.example/a',
    collections: ['c'],
    archived: false,
    size: 9,
    width: 3,
    height: 2,
    created_at: '2026-01-01T00:00:00.000Z',
    updated_at: '2026-01-01T00:00:00.000Z',
    ...values,
  };
  return sheetHeader() + sheetLines([asset as unknown as Asset], new Map([['c', '=Spring']]));
}

test("an export imported unchanged gives the image's own values", async () => {
  await fc.assert(
    fc.asyncProperty(fields, text, async (values, filename) => {
      const { rows } = await read(exported({ ...values, filename }), { blank_cells: 'clear' });
      const edit = { ...BLANK, ...values, tags: values.tags.length > 0 ? values.tags : null };
      expect(rows).toEqual([{ row: 2, key: { by: 'id', value: ID }, edit }]);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('no exported cell starts a formula, even when lines are cut at semicolons', () => {
  fc.assert(
    fc.property(fields, text, (values, filename) => {
      const sheet = exported({ ...values, filename });
      expect(parse(sheet, { bom: true }).flat()).not.toContainEqual(
        expect.stringMatching(/^\s*[=+\-@]/),
      );
      expect(sheet).not.toMatch(/[;\t\r\n][ "]*([=+@]|-[^ ])/);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('codes that a spreadsheet would alter are guarded, and plain values are not', () => {
  const sheet = exported({ product_sku: '00123', product_variant: '42', title: "'90s\n- wool" });
  expect(parse(sheet, { bom: true, columns: true })).toMatchObject([
    {
      product_sku: "'00123",
      product_variant: '42',
      title: "'90s\n- wool",
      collections: "'=Spring",
    },
  ]);
});

test('notes name the exported columns that an import cannot change', async () => {
  expect((await read(exported({}))).notes).toEqual([
    expect.stringMatching(/"filename" renames or moves nothing/),
    expect.stringMatching(/^Read-only.*"collections", "archived"/),
  ]);
});
