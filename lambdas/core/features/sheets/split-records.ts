import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse, type Info } from 'csv-parse';
import { MAX_SHEET_ROWS } from '#contract/limits';
import type { Doubt } from './cell-text';
import { unreadable } from './phrases';

const CHUNK_BYTES = 32 * 1024;
/** A spreadsheet's width. The rest of a longer line stays in one cell, which bounds memory. */
export const MAX_CELLS = 16_384;
/** Blank rows and repeated headers are not counted as rows, yet they cannot be endless. */
export const MAX_RECORDS = 3 * MAX_SHEET_ROWS;

export const QUOTE_FIX = 'Put the whole cell in quotes, and double each quote inside it';

export interface SheetRecord {
  row: number;
  cells: string[];
  /** What a workbook knows of a cell that its text does not show, by the cell's index. */
  doubts?: Record<number, Doubt | undefined>;
}

/** Gives `take` each record in turn, until it returns 'stop'. */
export type EachRecord = (take: (record: SheetRecord) => 'stop' | undefined) => Promise<void>;

async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES);
    await setImmediate();
  }
}

const rowOf = ({ records, empty_lines }: Pick<Info, 'records' | 'empty_lines'>): number =>
  records + empty_lines;

/**
 * Gives `take` each line that is not empty, until it returns 'stop'. Broken quoting refuses the
 * whole sheet, since nothing then tells where the later rows begin.
 */
export async function splitRecords(
  bytes: Buffer,
  delimiter: string,
  take: (record: SheetRecord) => 'stop' | undefined,
): Promise<void> {
  const source = Readable.from(chunksOf(bytes));
  const enough = new Error('No more records are wanted.');
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ignore_last_delimiters: MAX_CELLS,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    trim: true,
    on_record(cells, info) {
      const record = { row: rowOf(info), cells: cells.map((cell) => cell.trim()) };
      if (take(record) === 'stop') throw enough;
      return null;
    },
  });
  try {
    await source.pipe(parser).toArray();
  } catch (error) {
    if (error === enough) return;
    if (!(error instanceof CsvError)) throw error;
    const fault =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'opens a quote that is never closed'
        : 'has a stray quote';
    throw unreadable(`Row ${rowOf(parser.info) + 1} ${fault}. ${QUOTE_FIX}.`);
  } finally {
    source.destroy();
  }
}
