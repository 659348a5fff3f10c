import { setImmediate } from 'node:timers/promises';
import { MAX_POSITION, MAX_SHEET_ROWS, MAX_URL_TASK_BYTES } from '#contract/limits';
import { PublicError } from '#core/base/public-error';
import { shapeFault } from '#core/features/sheets/read-row';
import type { Settled } from '#core/features/sheets/settle-table';
import { readValues, type Reading, type Values } from './read-values';
import { requestOf, shownUrl, urlFault, withoutUrls } from './source-url';
import type { FetchTask, Listing, UrlTask } from './url-task';

const LISTINGS_PER_TURN = 100;

/** A row's several images cannot share a name, and count up from its position. */
function ofListing(
  { notes, ...values }: Values,
  { derived, nth, notes: ofDerived = [] }: Listing,
): Omit<FetchTask, 'row' | 'url'> {
  const typed = { ...derived, ...values.typed };
  const note = withoutUrls([...notes, ...ofDerived].join(' ')) || undefined;
  if (nth && typed.position !== undefined)
    typed.position = Math.min(typed.position + nth, MAX_POSITION);
  return { ...values, typed, note, filename: nth ? undefined : values.filename };
}

const tooMuch = (what: string): PublicError =>
  new PublicError('REQUEST_TOO_LARGE', `The sheet has more than ${what}. Split it into several.`);

export async function tasksFor(
  listings: Iterable<Listing>,
  settled: Settled,
  reading: Reading,
): Promise<UrlTask[]> {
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
    const values = readValues(settled, line, reading);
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
