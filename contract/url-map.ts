import { stringify } from 'csv-stringify/sync';

/** The CSV that an import from URLs and a migration both write: where each image lives now. */
export const URL_MAP_COLUMNS = ['old_url', 'new_url', 'image_id'] as const;

export type MappedUrl = Record<(typeof URL_MAP_COLUMNS)[number], string>;

export const URL_MAP_HEADER = `${URL_MAP_COLUMNS.join(',')}\r\n`;

/** Some spreadsheets start a cell at each semicolon. Escaped, the URL still works and is no formula. */
const inert = (url: string): string =>
  url.replace(/(?<=;[ "]*)[=+@-]|[\t\r\n]/g, (sign) => `%${Buffer.from(sign).toString('hex')}`);

export function urlMapLines(urls: MappedUrl[]): string {
  return stringify(
    urls.map(({ old_url, new_url, image_id }) => [inert(old_url), new_url, image_id]),
    { record_delimiter: 'windows', quoted_match: ';' },
  );
}
