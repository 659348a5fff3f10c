import { edit as editSchema, type Edit } from '#contract/edit';
import { METADATA_FIELDS } from '#contract/fields';
import type { Metadata } from '#contract/metadata';
import { CellFault, isLiteral, withoutLeftGuards, writeText } from './cell-text';
import { kindOf } from './header-names';
import { quoted } from './phrases';
import { readValue } from './read-value';
import type { EditRow } from './sheet';
import { textOf } from './write-sheet';

/** As when a spreadsheet takes a code for a number: 00123 becomes 123, and 1.10 becomes 1.1. */
function lacksZerosOf(stored: string, code: string): boolean {
  const significant = (text: string): string =>
    text
      .replace(/^0+/, '')
      .replace(/^(\d*\.\d*?)0+$/, '$1')
      .replace(/^(\d*)\.$/, '$1');
  return code.length < stored.length && significant(code) === significant(stored);
}

/** A spreadsheet saves every line break as LF. */
const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

/** The row's edit, or its error, now that the values which it would replace are known. */
export function settleRow(
  { edit, marked = {}, asTyped }: EditRow,
  stored: Partial<Metadata>,
): Edit | string {
  const settled = { ...edit };
  for (const field of METADATA_FIELDS) {
    const [cell = '', value, kind] = [marked[field], edit[field], kindOf(field)];
    if (value === undefined || value === null) continue;
    const was = textOf(stored[field]);
    if (asTyped && withPlainBreaks(was) === withPlainBreaks(textOf(value))) {
      Object.assign(settled, { [field]: stored[field] });
      continue;
    }
    if (kind === 'code' && !isLiteral(cell, kind) && lacksZerosOf(was, textOf(value))) {
      return (
        `The ${field} ${quoted(was)} would become ${quoted(textOf(value))}, as if a spreadsheet had dropped its zeros. ` +
        'Format the column as text and enter it again. If it is right, put an apostrophe before it.'
      );
    }

    const bare = withoutLeftGuards(cell, was, kind);
    // A CSV export that was saved as a workbook still has its guards.
    const hasGuards = asTyped ? cell !== '' && writeText(was, kind) !== was : bare !== cell;
    if (!hasGuards) continue;
    const reread = readValue(bare, field, undefined) ?? '';
    const { data } = editSchema.safeParse({ [field]: reread });
    if (!data || reread instanceof CellFault) {
      return `The ${field} ${quoted(cell)} cannot be read without the apostrophe that its export added. Enter it again.`;
    }
    Object.assign(settled, data);
  }
  return settled;
}
