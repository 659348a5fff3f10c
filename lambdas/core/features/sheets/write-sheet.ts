import { stringify } from 'csv-stringify/sync';
import type { Asset } from '#contract/asset';
import { FIELDS, isField, METADATA_FIELDS } from '#contract/fields';
import { MATCH_COLUMNS } from '#contract/job';
import { writeText } from './cell-text';
import { kindOf, READ_ONLY_COLUMNS } from './header-names';
import { writeTags } from './read-value';
import { writeWorkbook, type WorkbookColumn } from './workbook/write-workbook';

const COLUMNS = [...MATCH_COLUMNS, ...METADATA_FIELDS, ...READ_ONLY_COLUMNS];
const COUNTS: string[] = ['size', 'width', 'height', 'revision'];

/** Left bare, these start a new cell in some spreadsheets, and it could be a formula. */
const NEEDS_QUOTES = /[;\t\r\n]/;

const lines = (rows: string[][]): string =>
  stringify(rows, { record_delimiter: 'windows', quoted_match: NEEDS_QUOTES });

/** A value as its cell shows it, before any guard. */
export function textOf(value: string | number | boolean | object | null | undefined): string {
  if (Array.isArray(value)) return writeTags(value as string[]);
  if (value === null || value === undefined) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function cellOf(
  asset: Asset,
  column: (typeof COLUMNS)[number],
  collectionNames: Map<string, string>,
): string {
  // A sheet is passed around and kept. A hidden image's own `url` would show it, and then expire.
  if (column === 'url') return asset.exposure.permanent_url;
  if (column !== 'collections') return textOf(asset[column]);
  return textOf(asset.collections.flatMap((id) => collectionNames.get(id) ?? []));
}

/** Without the byte-order mark, Excel would not read the sheet as UTF-8. */
export const sheetHeader = (): string => `\ufeff${lines([COLUMNS])}`;

export function sheetLines(assets: Asset[], collectionNames: Map<string, string>): string {
  return lines(
    assets.map((asset) =>
      COLUMNS.map((column) => writeText(cellOf(asset, column, collectionNames), kindOf(column))),
    ),
  );
}

/** The same columns as an .xlsx, whose cells need no guards. */
export function workbookOf(
  pages: AsyncIterable<Asset[]>,
  collectionNames: Map<string, string>,
): AsyncIterable<Uint8Array> {
  const columns = COLUMNS.map((header): WorkbookColumn => {
    if (isField(header)) return { header, type: FIELDS[header].type };
    return { header, type: COUNTS.includes(header) ? 'number' : 'line' };
  });
  async function* rows() {
    for await (const assets of pages) {
      yield assets.map((asset) => COLUMNS.map((column) => cellOf(asset, column, collectionNames)));
    }
  }
  return writeWorkbook(columns, rows());
}
