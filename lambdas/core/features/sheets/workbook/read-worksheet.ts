import { MAX_SHEET_BYTES } from '#contract/limits';
import { columnLetter, listed, rowsNamed, sheetTooLarge, tooManyRows } from '../phrases';
import { MAX_CELLS, MAX_RECORDS, type SheetRecord } from '../split-records';
import { isTrue, type Workbook, type Worksheet } from './open-workbook';
import { readCell, type Cell, type StoredCell } from './read-cell';
import { damaged, type Attributes } from './workbook-parts';

const MAX_ROW = 2 ** 20;

/** "B7" is row 7 and column 1. */
function placeOf(reference = ''): { row: number; column: number } {
  const [, letters, row] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/i.exec(reference) ?? [];
  if (!letters) throw damaged();
  const count = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(row), column: count - 1 };
}

/** The rows that have a value, held to the size that they could have as a CSV sheet. */
class Grid {
  readonly rows = new Map<number, SheetRecord>();
  #last = 0;
  #size = 0;

  put(row: number, column: number, { text, doubt }: Cell): void {
    const value = text.trim();
    if (value === '') return;
    if (!(row <= MAX_ROW && column < MAX_CELLS)) throw damaged();
    const record = this.rows.get(row) ?? { row, cells: [] };
    if (this.rows.set(row, record).size > MAX_RECORDS) throw tooManyRows();
    this.#last = Math.max(this.#last, row);
    this.#spend(value.length + Math.max(column + 1 - record.cells.length, 0));
    while (record.cells.length < column) record.cells.push('');
    record.cells[column] = value;
    if (doubt) (record.doubts ??= {})[column] = doubt;
  }

  /** A cell that is merged downwards holds for each of its rows. One merged across is said once. */
  merge(range = ''): void {
    const [from, to = from] = range.split(':');
    const [{ row: top, column }, bottom] = [placeOf(from), Math.min(placeOf(to).row, this.#last)];
    const { cells, doubts } = this.rows.get(top) ?? {};
    const cell = { text: cells?.[column] ?? '', doubt: doubts?.[column] };
    this.#spend(Math.max(bottom - top, 0));
    for (let row = top + 1; row <= bottom; row++) {
      if (this.rows.has(row)) this.put(row, column, cell);
    }
  }

  #spend(size: number): void {
    if ((this.#size += size) > MAX_SHEET_BYTES) throw sheetTooLarge();
  }
}

function hiddenNotes(
  records: SheetRecord[],
  isRowHidden: Set<number>,
  isColumnHidden: Uint8Array,
): string[] {
  const rows = records.map(({ row }) => row).filter((row) => isRowHidden.has(row));
  const columns = new Set<number>();
  for (const { cells } of records) {
    cells.forEach((cell, column) => cell && isColumnHidden[column] && columns.add(column));
  }
  return [
    rows.length > 0 && `Hidden or filtered out, and read like the rest: ${rowsNamed(rows)}.`,
    columns.size > 0 &&
      `Hidden, and read like the rest: column ${listed([...columns].map(columnLetter))}.`,
  ].filter((note) => note !== false);
}

/** With `enough`, it stops soon after that many rows, before any merged cells are known. */
export async function readWorksheet(
  book: Workbook,
  { path }: Worksheet,
  enough?: number,
): Promise<{ records: SheetRecord[]; notes: string[] }> {
  const grid = new Grid();
  const hiddenRows = new Set<number>();
  const hiddenColumns = new Uint8Array(MAX_CELLS);
  let [row, column] = [0, -1];
  let cell: StoredCell = { type: 'n', style: 0, value: '' };

  // A row or a cell that does not say where it is follows the one before it.
  function open(name: string, attributes: Attributes, parent?: string): void {
    const { r, t = 'n', s = 0, hidden } = attributes;
    if (name === 'c' && parent === 'row') {
      column = r ? placeOf(r).column : column + 1;
      cell = { type: t, style: Number(s), value: '' };
    } else if (name === 'row' && parent === 'sheetData') {
      [row, column] = [r ? Number(r) : row + 1, -1];
      if (isTrue(hidden) && row <= MAX_ROW) hiddenRows.add(row);
    } else if (name === 'col' && isTrue(hidden)) {
      hiddenColumns.fill(1, Number(attributes.min) - 1, Number(attributes.max));
    } else if (name === 'mergeCell') grid.merge(attributes.ref);
  }

  function close(name: string, text: string, parent?: string): void {
    if (name === 'v' || (name === 't' && parent !== 'rPh')) cell.value += text;
    else if (name === 'f') cell.formula = text;
    else if (name === 'c' && parent === 'row') grid.put(row, column, readCell(cell, book));
  }

  const hasEnough = enough === undefined ? undefined : () => grid.rows.size > enough;
  await book.parts.read(path, { open, close, hasEnough });
  const records = [...grid.rows.values()].sort((a, b) => a.row - b.row);
  return { records, notes: hiddenNotes(records, hiddenRows, hiddenColumns) };
}
