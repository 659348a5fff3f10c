import { requirePermission, type Caller } from '../access/caller';
import { requireCollections } from '../collections/collection-store';
import type { NameScope } from '../names/namesakes';
import type { Using } from '../ports';
import { readSheet } from '../sheets/read-sheet';
import type { SheetOptions } from '../sheets/sheet';
import type { JobRecord } from './job-record';
import { startWithTasks } from './start-job';

interface ImportRequest extends SheetOptions, NameScope {
  filename: string;
  dry_run: boolean;
}

/** The sheet is read within the request, so that one which cannot be read is answered with why. */
export async function startImport(
  { table }: Using<'table'>,
  caller: Caller,
  bytes: Uint8Array,
  { filename, dry_run, collection, folder, ...options }: ImportRequest,
): Promise<JobRecord> {
  requirePermission(caller, 'images.read');
  await requireCollections(table, caller.workspace, 'collection', collection ? [collection] : []);
  const { rows, ...sheet } = await readSheet(bytes, options);
  const terms = { name: filename, dryRun: dry_run, sheet, scope: { collection, folder } };
  return startWithTasks(table, caller, { kind: 'import', ...terms }, rows);
}
