import { Readable } from 'node:stream';
import { createInterface } from 'node:readline';
import type { SheetFormat } from '#contract/job-kinds';
import { CommandError, UsageError } from '../command-error';
import { connect } from '../connect';
import type { JsonOption } from './arguments';
import { followJob } from './bulk';
import { fetchBytes } from './download/fetch-bytes';
import { isTaken, saveFile } from './download/save-file';
import { givenFilters, resolveFilters } from './filter-options';
import { print, printJson, warn, write } from './terminal/output';
import { counted } from './terminal/plain-text';

export interface SheetExportOptions extends JsonOption {
  search?: string;
  overwrite?: true;
}

/** A program gets the very bytes. A terminal gets nothing that it would obey. */
async function printSheet(bytes: AsyncIterable<Uint8Array>): Promise<void> {
  if (process.stdout.isTTY) {
    for await (const line of createInterface(Readable.from(bytes))) await print(line);
  } else {
    for await (const chunk of bytes) await write(chunk);
  }
}

export async function exportSheet(
  target: string,
  format: SheetFormat,
  options: SheetExportOptions,
): Promise<void> {
  const { search, overwrite, json } = options;
  const toFile = target !== '-';
  if (json && !toFile) throw new UsageError('--json needs a file to write the sheet to.');
  if (format === 'xlsx' && !toFile && process.stdout.isTTY) {
    throw new UsageError('A terminal cannot show a workbook. Name a file to write it to.');
  }
  const client = connect();
  if (toFile && !overwrite && (await isTaken(target))) {
    throw new CommandError(`${target} exists. Pass --overwrite to replace it.`);
  }

  const filters = await resolveFilters(client, givenFilters(options));
  const selection = { filters, q: search };
  const job = await followJob(client, await client.jobs.exportCsv({ selection, format }), 'row');
  const [sheet] = job.files;
  if (!sheet) throw new CommandError(job.error ?? `The export is ${job.status}, and has no file.`);
  const { skipped } = job.counts;
  const rows = job.processed - skipped;
  if (skipped > 0) warn(`Left out ${counted(skipped, 'image')}, deleted or out of reach by now.`);
  if (!toFile) return printSheet(fetchBytes(sheet.url));
  await saveFile(target, fetchBytes(sheet.url), { overwrite });
  if (json) return printJson({ file: target, format, rows });
  return print(`Wrote ${counted(rows, 'row')} to ${target}.`);
}
