import type { ImportParams } from '#sdk/types';
import { CommandError } from '../../command-error';
import { connect } from '../../connect';
import type { JsonOption } from '../arguments';
import { followJob } from '../bulk';
import { requireCollection } from '../collections';
import { fetchFile } from '../download/fetch-bytes';
import { print, printJson, warn } from '../terminal/output';
import { counted } from '../terminal/plain-text';
import { MapFile, parseMap } from './map-file';

interface Options
  extends JsonOption, Pick<ImportParams, 'collection' | 'folder' | 'sheet' | 'encoding'> {
  map: string;
  dryRun?: true;
  dateOrder?: ImportParams['date_order'];
}

export async function migrateUrls(file: string, options: Options): Promise<void> {
  const { json, dryRun, collection, folder, sheet, encoding, dateOrder } = options;
  const client = connect();
  const map = await MapFile.open(options.map);
  const started = await client.jobs.importUrls({
    file,
    dry_run: dryRun,
    collection: collection && (await requireCollection(client, collection)),
    folder,
    sheet,
    encoding,
    date_order: dateOrder,
  });
  // Said first, since the job goes on if this command is interrupted.
  warn(`Started job ${started.id}.`);
  for (const note of started.sheet?.notes ?? []) warn(note);

  const job = await followJob(client, started, 'URL');
  const [made] = job.files;
  if (made) {
    map.replaceWith(parseMap(await (await fetchFile(made.url)).text()));
    await map.save();
    warn(`The map of old and new URLs is in ${map.path}.`);
  }
  for (const outcome of ['changed', 'failed'] as const)
    for await (const { row, name, message } of client.jobs.allItems(job.id, { outcome }))
      if (message) warn(`${outcome.padEnd(10)} row ${row ?? ''}  ${name ?? ''}: ${message}`);

  const { changed, skipped, failed } = job.counts;
  const brought = `${counted(changed, 'image')} ${dryRun ? 'to import' : 'imported'}`;
  await (json ? printJson(job) : print(`${brought}, ${skipped} skipped, ${failed} failed.`));
  if (job.can_undo) warn(`To take it back: stillroom undo ${job.id}`);
  if (job.status !== 'done') throw new CommandError(job.error ?? `The job was ${job.status}.`);
  if (failed > 0) throw new CommandError(`It left out ${counted(failed, 'URL')}.`);
}
