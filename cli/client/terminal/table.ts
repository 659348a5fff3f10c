import { print } from './output';
import { plainText } from './plain-text';

/** By heading. People's own text goes last, where its width on screen upsets nothing. */
export type Columns<Row> = Record<string, (row: Row) => string | number | null>;

/** The first rows set the widths, so that a long table prints as it arrives. */
const MEASURED_ROWS = 100;

async function printAligned(lines: string[][], widths: number[]): Promise<void> {
  for (const cells of lines) {
    const padded = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    await print(padded.join('  ').trimEnd());
  }
}

function widthsOf(lines: string[][]): number[] {
  return (lines[0] ?? []).map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
}

/** Gives the number of rows. With none it prints nothing. */
export async function printTable<Row>(
  columns: Columns<Row>,
  rows: AsyncIterable<Row> | Iterable<Row>,
): Promise<number> {
  const waiting = [Object.keys(columns)];
  let widths: number[] | undefined;
  let count = 0;
  for await (const row of rows) {
    waiting.push(Object.values(columns).map((cell) => plainText(String(cell(row) ?? '-'))));
    if (++count < MEASURED_ROWS) continue;
    widths ??= widthsOf(waiting);
    await printAligned(waiting.splice(0), widths);
  }
  if (count > 0) await printAligned(waiting, widths ?? widthsOf(waiting));
  return count;
}

/** A name and a value on each line. */
export function printFields(fields: [name: string, value: string][]): Promise<void> {
  return printAligned(fields, widthsOf(fields));
}
