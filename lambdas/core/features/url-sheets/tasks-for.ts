import { setImmediate } from 'node:timers/promises';
import {
  MAX_PATH_LENGTH,
  MAX_POSITION,
  MAX_SHEET_ROWS,
  MAX_URL_TASK_BYTES,
} from '#contract/limits';
import type { Metadata } from '#contract/metadata';
import { filename as filenameSchema, folderPath } from '#contract/upload-form';
import { PublicError } from '#core/base/public-error';
import { CellFault, readText } from '#core/features/sheets/cell-text';
import { editReader, shapeFault } from '#core/features/sheets/read-row';
import type { TableRow } from '#core/features/sheets/read-table';
import type { Settled } from '#core/features/sheets/settle-table';
import { parsePlace, segmentsOf, splitExtension } from '#core/library/assets/file-names';
import { looksLikeUrl, requestOf, shownUrl, urlFault, withoutUrls } from './source-url';
import type { FetchTask, Listing, UrlTask } from './url-task';

export interface Placing {
  /** All new images go under it. */
  folder?: string;
}

type Values = Omit<FetchTask, 'row' | 'url'>;

const LISTINGS_PER_TURN = 100;

/** What a row says of its new image, or why that cannot be read. */
function valuesReader(
  settled: Settled,
  { folder = '', asTyped }: Placing & { asTyped: boolean },
): (line: TableRow) => Values | string {
  const readEdit = editReader(settled, { blank_cells: 'keep' }, asTyped);
  const columnOf = (field: string) => settled.columns.find((column) => column.field === field);
  const naming = [columnOf('path'), columnOf('filename')];

  return (line) => {
    const read = readEdit(line);
    if ('error' in read) return read.error;
    const names: string[] = [];
    for (const column of naming) {
      const name = readText((column && line.cells[column.index]) ?? '', 'prose', asTyped);
      if (name instanceof CellFault) return `"${column?.header ?? ''}" ${name.message}.`;
      names.push(looksLikeUrl(name) ? '' : name);
    }

    const [path = '', name = ''] = names;
    const [inPath, named] = [segmentsOf(path), parsePlace(name)];
    const last = inPath.at(-1) ?? '';
    const endsInFile = last === named.filename || splitExtension(last)[1] !== '';
    const inFolders = path === '' ? named.folders : inPath.slice(0, endsInFile ? -1 : undefined);
    const folders = [...segmentsOf(folder), ...inFolders];
    const filename = named.filename || (endsInFile && last) || undefined;
    const badName = filenameSchema.optional().safeParse(filename).error?.issues[0];
    if (badName) return `The file name ${badName.message}.`;
    if (folders.length > 0 && !folderPath.safeParse([...folders, filename].join('/')).success)
      return `The path must be text of at most ${MAX_PATH_LENGTH} characters.`;

    // With blank cells kept, no value is null.
    const { add_tags: addedTags, ...typed } = read.edit;
    return { filename, folders, typed: typed as Metadata, addedTags };
  };
}

/** A row's several images cannot share a name, and count up from its position. */
function ofListing(values: Values, { derived, nth }: Listing): Values {
  const typed = { ...derived, ...values.typed };
  if (nth === undefined) return { ...values, typed };
  if (typed.position !== undefined) typed.position = Math.min(typed.position + nth, MAX_POSITION);
  return { ...values, typed, filename: nth === 0 ? values.filename : undefined };
}

const tooMuch = (what: string): PublicError =>
  new PublicError('REQUEST_TOO_LARGE', `The sheet has more than ${what}. Split it into several.`);

export async function tasksFor(
  listings: Iterable<Listing>,
  settled: Settled,
  options: Placing & { asTyped: boolean },
): Promise<UrlTask[]> {
  const readValues = valuesReader(settled, options);
  const tasks: UrlTask[] = [];
  const firsts = new Map<string, { ordinal: number; row: number }>();

  function taskFor(listing: Listing): UrlTask {
    const { line, sameAs } = listing;
    const { row } = line;
    const url = listing.url.replace(/^'(?=http)/i, '');
    const failed = (message: string): UrlTask => ({
      row,
      url: shownUrl(url) || undefined,
      refusal: { outcome: 'failed', message },
    });
    const misshapen = shapeFault(settled, line);
    if (misshapen) return failed(withoutUrls(misshapen));
    if (url === '') return { row, refusal: { outcome: 'skipped', message: 'The row has no URL.' } };
    const fault = urlFault(url);
    if (fault) return failed(fault);
    const values = readValues(line);
    if (typeof values === 'string') return failed(withoutUrls(values));

    const request = requestOf(sameAs && !urlFault(sameAs) ? sameAs : url);
    const repeats = firsts.get(request);
    if (repeats) return { row, url, repeats };
    firsts.set(request, { ordinal: tasks.length, row });
    return { row, url, ...ofListing(values, listing) };
  }

  let bytes = 0;
  for (const listing of listings) {
    if (tasks.length % LISTINGS_PER_TURN === 0) await setImmediate();
    const task = taskFor(listing);
    if (tasks.push(task) > MAX_SHEET_ROWS)
      throw tooMuch(`${MAX_SHEET_ROWS.toLocaleString('en')} URLs`);
    bytes += Buffer.byteLength(JSON.stringify(task));
    if (bytes > MAX_URL_TASK_BYTES)
      throw tooMuch(`${MAX_URL_TASK_BYTES / 2 ** 20} MB of values, once each image has its own`);
  }
  return tasks;
}
