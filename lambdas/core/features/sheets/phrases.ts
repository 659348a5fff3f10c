import { MAX_SHEET_BYTES, MAX_SHEET_ROWS } from '#contract/limits';
import { PublicError } from '#core/base/public-error';

const MAX_SHOWN_LENGTH = 60;
const MAX_LISTED = 12;

export const SAVE_AS_CSV = 'Save it from your spreadsheet as "CSV UTF-8"';
export const SAVE_AS_SHEET = 'Save it from your spreadsheet as .xlsx or "CSV UTF-8"';

/** Short, on one line and storable, whatever the sheet held. */
export function shorten(text: string): string {
  const start = text.slice(0, MAX_SHOWN_LENGTH).replace(/[\p{Cc}\p{Surrogate}]/gu, ' ');
  return text.length > MAX_SHOWN_LENGTH ? `${start}…` : start;
}

export const quoted = (text: string): string => `"${shorten(text)}"`;

export function listed(items: readonly (string | number)[]): string {
  const more = items.length - MAX_LISTED;
  const parts = more > 0 ? [...items.slice(0, MAX_LISTED), `${more} more`] : items;
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

export const rowsNamed = (rows: number[]): string =>
  `${rows.length === 1 ? 'row' : 'rows'} ${listed(rows)}`;

/** A to Z, then AA, as a spreadsheet heads its columns. */
export function columnLetter(index: number): string {
  const before = index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}

export const unreadable = (message: string): PublicError =>
  new PublicError('UNREADABLE_SHEET', message);

export const emptySheet = (): PublicError =>
  unreadable('The sheet is empty. It needs a row of headers, then a row for each image.');

export const sheetTooLarge = (): PublicError =>
  new PublicError(
    'REQUEST_TOO_LARGE',
    `The sheet is over ${MAX_SHEET_BYTES / 1024 ** 2} MB. Split it, or delete the columns that you are not changing.`,
  );

export const tooManyRows = (): PublicError =>
  new PublicError(
    'REQUEST_TOO_LARGE',
    `The sheet has more than ${MAX_SHEET_ROWS.toLocaleString('en')} rows. Split it into several.`,
  );
