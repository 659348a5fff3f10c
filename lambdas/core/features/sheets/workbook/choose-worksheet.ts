import { MAX_SHEET_HEADER_ROW } from '#contract/limits';
import { PublicError } from '#core/base/public-error';
import { foldCase } from '#core/base/words';
import type { HeaderTest } from '../find-header';
import { emptySheet, listed, quoted, shorten } from '../phrases';
import type { Workbook, Worksheet } from './open-workbook';
import { readWorksheet } from './read-worksheet';

const MAX_OFFERED = 100;

/** For a person to choose from. */
export const namesOf = (sheets: Worksheet[]): string[] =>
  sheets.slice(0, MAX_OFFERED).map(({ name }) => shorten(name));

const named = (sheets: Worksheet[]): string => listed(sheets.map(({ name }) => quoted(name)));

const askForSheet = (message: string, sheets: Worksheet[]): PublicError =>
  new PublicError('UNREADABLE_SHEET', message, {
    details: [
      { field: 'sheet', message: "must name one of the workbook's", choices: namesOf(sheets) },
    ],
  });

/** The sheet that was asked for, or else the only one in view that could be meant. */
export async function chooseWorksheet(
  book: Workbook,
  asked: string | undefined,
  isHeader: HeaderTest,
): Promise<Worksheet> {
  const { sheets } = book;
  if (asked !== undefined) {
    const found = sheets.find(({ name }) => foldCase(name.trim()) === foldCase(asked));
    if (found) return found;
    throw askForSheet(`The workbook has no sheet ${quoted(asked)}, only ${named(sheets)}.`, sheets);
  }
  if (sheets[0] && sheets.length === 1) return sheets[0];

  const filled: Worksheet[] = [];
  const fitting: Worksheet[] = [];
  for (const sheet of sheets.filter(({ hidden }) => !hidden)) {
    const { records } = await readWorksheet(book, sheet, MAX_SHEET_HEADER_ROW);
    const aboveTheLast = records.slice(0, -1).slice(0, MAX_SHEET_HEADER_ROW);
    if (records.length > 0) filled.push(sheet);
    if (aboveTheLast.some(({ cells }) => isHeader(cells))) fitting.push(sheet);
  }
  const [first, second] = fitting.length > 0 ? fitting : filled;
  if (!first) throw emptySheet();
  if (!second) return first;
  throw askForSheet(
    fitting.length > 0
      ? `The sheets ${named(fitting)} could each be imported. Choose which sheet to read.`
      : `None of the sheets ${named(filled)} has the headers of an import. Choose a sheet to see what it lacks.`,
    sheets,
  );
}
