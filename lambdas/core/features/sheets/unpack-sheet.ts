import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { MAX_SHEET_BYTES } from '#contract/limits';
import { readBytes, type FileBytes } from '#core/base/file-bytes';
import { withMemory } from '#core/base/memory-budget';
import { SAVE_AS_SHEET, sheetTooLarge, unreadable } from './phrases';
import { WorkbookParts } from './workbook/workbook-parts';

/** By their first bytes, in hex. */
const OTHER_FILES: [RegExp, string][] = [
  [/^d0cf11e0/, 'in the format of Excel 97-2003 (.xls)'],
  [/^255044462d/, 'a PDF'],
  [/^(fffe0000|0000feff)/, 'UTF-32 text'],
  [/^7b5c727466/, 'rich text'],
  [/^(ffd8ff|89504e47|47494638|52494646|49492a00|4d4d002a)/, 'an image'],
];

const firstBytesOf = (bytes: Uint8Array): string => Buffer.from(bytes.slice(0, 8)).toString('hex');

/** Or some other ZIP, which opening it tells. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  firstBytesOf(bytes).startsWith('504b0304');

/** A workbook with a password is kept in the container of an .xls, in a stream of this name. */
const isLocked = (bytes: Uint8Array): boolean =>
  firstBytesOf(bytes).startsWith('d0cf11e0') &&
  Buffer.from(bytes).includes('EncryptedPackage', 0, 'utf16le');

async function unzip(bytes: Uint8Array): Promise<Uint8Array> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_SHEET_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw sheetTooLarge();
    throw unreadable('The gzipped sheet is damaged or cut off. Send it again.');
  }
}

/** The bytes of the sheet itself, unless they are too many or another kind of file. */
export async function unpackSheet(sent: Uint8Array): Promise<Uint8Array> {
  if (sent.length > MAX_SHEET_BYTES) throw sheetTooLarge();
  const bytes = firstBytesOf(sent).startsWith('1f8b') ? await unzip(sent) : sent;
  if (isLocked(bytes)) {
    throw unreadable('The workbook is protected by a password. Save a copy without one.');
  }
  const kind = OTHER_FILES.find(([start]) => start.test(firstBytesOf(bytes)))?.[1];
  if (kind)
    throw unreadable(
      `The file is ${kind}, not a CSV sheet or an .xlsx workbook. ${SAVE_AS_SHEET}.`,
    );
  return bytes;
}

/** A sheet's text, cells and edits together, for each byte of it. */
const COST_PER_BYTE = 25;

async function lengthOf(file: FileBytes): Promise<number> {
  const bytes = await unpackSheet(await readBytes(file));
  if (!isWorkbook(bytes)) return bytes.length;
  return Math.min(bytes.length + (await WorkbookParts.open(bytes)).length, MAX_SHEET_BYTES);
}

/** Runs work on a sheet within the memory budget. How long a packed one is shows only by unpacking. */
export async function withSheet<Result>(
  workspace: string,
  file: FileBytes,
  work: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const length = await withMemory({ workspace, bytes: file.length + 2 * MAX_SHEET_BYTES }, () =>
    lengthOf(file),
  );
  return withMemory({ workspace, bytes: COST_PER_BYTE * length }, async () =>
    work(await readBytes(file)),
  );
}
