import { setImmediate } from 'node:timers/promises';
import type { SheetReading } from '#contract/job';
import { decodeSheet } from './decode-sheet';
import { findHeader, findHeaderAmong, type HeaderTest, type Layout } from './find-header';
import { listed, quoted } from './phrases';
import type { SheetOptions } from './sheet';
import { isWorkbook, unpackSheet } from './unpack-sheet';
import { chooseWorksheet, namesOf } from './workbook/choose-worksheet';
import { openWorkbook } from './workbook/open-workbook';
import { readWorksheet } from './workbook/read-worksheet';

export type OpenSheet = Layout & Pick<SheetReading, 'notes' | 'workbook'>;

/** Finds the table in a CSV sheet or a workbook, either of which may be gzipped. */
export async function openSheet(
  sent: Uint8Array,
  { encoding, sheet: asked }: Pick<SheetOptions, 'encoding' | 'sheet'>,
  isHeader: HeaderTest,
): Promise<OpenSheet> {
  const bytes = await unpackSheet(sent);
  if (!isWorkbook(bytes)) {
    const text = decodeSheet(bytes, encoding);
    await setImmediate();
    const notes = asked ? ['The file is not a workbook, so it has no sheets to choose from.'] : [];
    return { ...(await findHeader(text, isHeader)), notes };
  }

  const book = await openWorkbook(bytes);
  const chosen = await chooseWorksheet(book, asked, isHeader);
  const { records, notes } = await readWorksheet(book, chosen);
  const others = book.sheets.filter((sheet) => sheet !== chosen).map(({ name }) => quoted(name));
  if (others.length > 0) {
    notes.unshift(`Read the sheet ${quoted(chosen.name)}, and not ${listed(others)}.`);
  }
  const [sheet = ''] = namesOf([chosen]);
  const workbook = { sheet, sheets: namesOf(book.sheets) };
  return { ...(await findHeaderAmong(records, isHeader)), notes, workbook };
}
