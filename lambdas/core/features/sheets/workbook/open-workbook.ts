import { posix } from 'node:path';
import { getFormatFromId } from 'numfmt';
import { MAX_SHEET_BYTES } from '#contract/limits';
import { SAVE_AS_SHEET, sheetTooLarge, unreadable } from '../phrases';
import { unescapeText } from './cell-escapes';
import { localName, WorkbookParts, type Attributes } from './workbook-parts';

/** Excel's own limit is 65,490. */
const MAX_STYLES = 100_000;
/** What holding a text costs, besides its characters. */
const TEXT_OVERHEAD = 8;

/** By a file that only they hold. */
const OTHER_ZIPS = {
  'content.xml': 'an OpenDocument file (.ods)',
  'index/document.iwa': 'a Numbers document',
  'xl/workbook.bin': 'a binary Excel workbook (.xlsb)',
  'word/document.xml': 'a Word document',
};

export interface Worksheet {
  name: string;
  path: string;
  hidden: boolean;
}

export interface Workbook {
  parts: WorkbookParts;
  sheets: Worksheet[];
  /** The texts that cells refer to by number. */
  texts: string[];
  /** The number format of each style. */
  formats: string[];
  from1904: boolean;
  /** The program that wrote it left its formulas for a spreadsheet to work out. */
  uncalculated: boolean;
}

export const isTrue = (flag?: string): boolean => flag === '1' || flag === 'true';

/** The parts that a part refers to. A kind is the last word of the relationship's type. */
async function relatedTo(
  parts: WorkbookParts,
  path: string,
): Promise<Map<string | undefined, { kind: string; path: string }>> {
  const { dir, base } = posix.parse(path);
  const list = posix.join(dir, '_rels', `${base}.rels`);
  const related = new Map<string | undefined, { kind: string; path: string }>();
  if (!parts.has(list)) return related;
  await parts.read(list, {
    open(_, { Id, Type, Target }) {
      if (!Type || !Target) return;
      related.set(Id, { kind: posix.basename(Type), path: posix.resolve('/', dir, Target) });
    },
  });
  return related;
}

async function readTexts(parts: WorkbookParts, path: string): Promise<string[]> {
  const texts: string[] = [];
  let [runs, length] = ['', 0];
  await parts.read(path, {
    close(name, text, parent) {
      // `rPh` holds the pronunciation that Excel keeps beside Japanese text.
      if (name === 't' && parent !== 'rPh') runs += text;
      if (name !== 'si') return;
      if ((length += runs.length + TEXT_OVERHEAD) > 2 * MAX_SHEET_BYTES) throw sheetTooLarge();
      texts.push(unescapeText(runs));
      runs = '';
    },
  });
  return texts;
}

async function readFormats(parts: WorkbookParts, path: string): Promise<string[]> {
  const custom = new Map<number, string | undefined>();
  const ids: number[] = [];
  await parts.read(path, {
    open(name, { numFmtId = '0', formatCode }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') custom.set(Number(numFmtId), formatCode);
      if (name === 'xf' && parent === 'cellXfs') ids.push(Number(numFmtId));
    },
    hasEnough: () => ids.length + custom.size > MAX_STYLES,
  });
  return ids.map((id) => custom.get(id) ?? getFormatFromId(id < 164 ? id : 0));
}

const relationOf = (attributes: Attributes): string | undefined =>
  Object.entries(attributes).find(([name]) => localName(name) === 'id')?.[1];

/** Reads all of an .xlsx but its cells. Any other ZIP is refused by its kind. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
  const parts = await WorkbookParts.open(bytes);
  const other = Object.entries(OTHER_ZIPS).find(([path]) => parts.has(path))?.[1];
  const roots = [...(await relatedTo(parts, '')).values()];
  const main = roots.find(({ kind }) => kind === 'officeDocument');
  if (other !== undefined || !main) {
    throw unreadable(`The file is ${other ?? 'a ZIP'}, not an .xlsx workbook. ${SAVE_AS_SHEET}.`);
  }

  const related = await relatedTo(parts, main.path);
  const book: Workbook = {
    parts,
    sheets: [],
    texts: [],
    formats: [],
    from1904: false,
    uncalculated: false,
  };
  await parts.read(main.path, {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904, fullCalcOnLoad } = attributes;
      if (tag === 'workbookPr') book.from1904 ||= isTrue(date1904);
      if (tag === 'calcPr') book.uncalculated = isTrue(fullCalcOnLoad);
      const part = tag === 'sheet' ? related.get(relationOf(attributes)) : undefined;
      if (part?.kind !== 'worksheet') return;
      book.sheets.push({ name: unescapeText(name), path: part.path, hidden: state !== 'visible' });
    },
  });
  for (const { kind, path } of related.values()) {
    if (kind === 'sharedStrings' && parts.has(path)) book.texts = await readTexts(parts, path);
    if (kind === 'styles' && parts.has(path)) book.formats = await readFormats(parts, path);
  }
  return book;
}
