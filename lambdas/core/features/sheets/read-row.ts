import { edit as editSchema } from '#contract/edit';
import { CellFault, faultOf, isMarked } from './cell-text';
import { isRevision, keyColumns, type Column } from './columns';
import { isEditField, kindOf, type EditField } from './header-names';
import { quoted } from './phrases';
import { readKey } from './read-key';
import type { TableRow } from './read-table';
import { readValue } from './read-value';
import type { Settled } from './settle-table';
import type { EditRow, RowKey, SheetOptions, SheetRow } from './sheet';

const MAX_FAULTS_TOLD = 3;

const describe = ({ header, index }: Column, { cells }: TableRow, message: string): string =>
  `${quoted(header)} has ${quoted(cells[index] ?? '')}, which ${message}.`;

export function rowReader(
  { columns, dateOrder, width }: Settled,
  options: SheetOptions,
  asTyped: boolean,
): (tableRow: TableRow) => SheetRow {
  const naming = keyColumns(columns);
  const editing = columns.filter((column): column is Column<EditField> =>
    isEditField(column.field),
  );
  const stamp = columns.find(isRevision);
  const clears = options.blank_cells === 'clear';

  function keyOf(tableRow: TableRow): RowKey | string {
    const column = naming.find(({ index }) => tableRow.cells[index]);
    if (!column) {
      const headers = naming.map(({ header }) => quoted(header)).join(' or ');
      return `The row names no image. Fill in ${headers}, or delete the row.`;
    }
    const cell = tableRow.cells[column.index] ?? '';
    const key =
      faultOf(tableRow.doubts?.[column.index], 'prose') ??
      readKey(cell, column.field, options.match_by !== undefined, asTyped);
    return key instanceof CellFault ? describe(column, tableRow, key.message) : key;
  }

  function shapeFault({ overflow, width: cellCount }: TableRow): string | undefined {
    if (overflow !== undefined || cellCount > width) {
      const extra = overflow === undefined ? '' : `, such as ${overflow}`;
      return `The row has more cells than there are headers${extra}. Put quotes around any value that holds the separator.`;
    }
    const missing = columns.find(({ index }) => index >= cellCount);
    if (!missing) return undefined;
    return `The row ends before ${quoted(missing.header)}, so its values may have slipped into the wrong columns. Add the missing cells, even if they are blank.`;
  }

  return (tableRow) => {
    const { row, cells, doubts } = tableRow;
    const key = keyOf(tableRow);
    const misshapen = shapeFault(tableRow);
    if (typeof key === 'string') return { row, error: misshapen ?? key };
    if (misshapen) return { row, key, error: misshapen };

    const values: Record<string, unknown> = {};
    const faults = new Map<Column, string>();
    let marked: EditRow['marked'];
    for (const column of editing) {
      const { field, index } = column;
      const cell = cells[index] ?? '';
      const isStored = field !== 'add_tags' && field !== 'remove_tags';
      const value =
        faultOf(doubts?.[index], kindOf(field)) ?? readValue(cell, field, dateOrder, asTyped);
      if (value instanceof CellFault) faults.set(column, value.message);
      else if (value !== undefined) values[field] = value;
      else if (clears && isStored) values[field] = null;
      if (isStored && isMarked(cell)) marked = { ...marked, [field]: cell };
    }
    const { data: edit, error } = editSchema.safeParse(values);
    const revision = stamp ? Number(cells[stamp.index]) : 0;
    if (edit && faults.size === 0) {
      const more = { ...(marked && { marked }), ...(asTyped && { asTyped }) };
      return { row, key, edit, ...(revision > 0 && { revision }), ...more };
    }

    for (const { path, message } of error?.issues ?? []) {
      const column = editing.find(({ field }) => field === path[0]);
      if (column) faults.set(column, path.length > 1 ? `has a tag that ${message}` : message);
    }
    const told = [...faults].slice(0, MAX_FAULTS_TOLD);
    return { row, key, error: told.map(([at, why]) => describe(at, tableRow, why)).join(' ') };
  };
}
