import { format, getFormatInfo, isValidFormat, round } from 'numfmt';
import type { Doubt } from '../cell-text';
import { unescapeText } from './cell-escapes';
import type { Workbook } from './open-workbook';

const DAYS_FROM_1900_TO_1904 = 1462;
/** A spreadsheet keeps this many digits of a number, and makes zeros of the rest. */
const DIGITS = 15;
/** Excel's own limit. */
const MAX_FORMAT_LENGTH = 255;

/** A cell as the file has it. */
export interface StoredCell {
  type: string;
  style: number;
  value: string;
  formula?: string;
}

export interface Cell {
  text: string;
  doubt?: Doubt;
}

const withoutMidnight = (moment: string): string => moment.replace(/[T ]00:00:00(\.0+)?$/, '');

/**
 * A format can be part of what was typed, as with 00123, 1.10 and 50%. One that rounds, groups the
 * digits or gives a whole number decimals is only for show.
 */
function readNumber(value: number, given: string, from1904: boolean): Cell {
  const pattern = given.length <= MAX_FORMAT_LENGTH && isValidFormat(given) ? given : 'General';
  const { type, isDate, maxDecimals, scale } = getFormatInfo(pattern);
  if (type === 'time') return { text: format(pattern, value), doubt: 'date' };
  if (isDate) {
    const days = value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return { text: withoutMidnight(format('yyyy-mm-dd hh:mm:ss', days)), doubt: 'date' };
  }
  const number = Number(value.toPrecision(DIGITS));
  if (Math.abs(number) >= 10 ** DIGITS) return { text: String(number), doubt: 'rounded' };
  const shown = Number((number * scale).toPrecision(DIGITS));
  const isExact = Number.isInteger(shown) ? maxDecimals === 0 : round(shown, maxDecimals) === shown;
  const isTyped = isExact && ['number', 'percent'].includes(type);
  return { text: (isTyped && format(pattern, number).trim()) || String(number) };
}

/** A formula gives the value that was saved with it. */
export function readCell({ type, style, value, formula }: StoredCell, book: Workbook): Cell {
  // Libraries that cannot calculate save nothing, or a zero.
  const isMissing = value === '' ? type !== 'str' : value === '0' && book.uncalculated;
  if (formula !== undefined && isMissing) return { text: `=${formula}`, doubt: 'uncalculated' };
  if (value === '') return { text: '' };
  switch (type) {
    case 's':
      return { text: book.texts[Number(value)] ?? '' };
    case 'b':
      return { text: value === '1' ? 'TRUE' : 'FALSE' };
    case 'e':
      return { text: value, doubt: 'error' };
    case 'd':
      // A spreadsheet shows the hour as it is written, and knows no zones.
      return { text: withoutMidnight(value.replace(/Z$/, '')), doubt: 'date' };
    case 'n':
      if (!Number.isFinite(Number(value))) return { text: value, doubt: 'error' };
      return readNumber(Number(value), book.formats[style] ?? 'General', book.from1904);
    default:
      return { text: unescapeText(value) };
  }
}
