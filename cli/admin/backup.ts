import { PublicError } from '#core/public-error';
import { backUp, type Manifest } from '#local/upkeep/backup';
import { restoreAll, Restorer } from '#local/upkeep/restore';

export interface BackupOptions {
  data: string;
  to: string;
  linkFrom?: string;
}

export interface RestoreOptions {
  data: string;
  from: string;
  asset?: string[];
  listDeleted?: true;
}

function report({ images, faults }: Manifest, done: string): void {
  console.log(`Images ${done}: ${images}`);
  for (const fault of faults)
    console.error(`error: ${fault}: a file is missing or damaged, and was left out`);
  if (faults.length > 0) process.exitCode = 1;
}

export async function backup({ data, to, linkFrom }: BackupOptions): Promise<void> {
  report(await backUp({ from: data, to, earlier: linkFrom }), 'backed up');
}

export async function restore({
  data,
  from,
  asset: ids = [],
  listDeleted,
}: RestoreOptions): Promise<void> {
  if (ids.length === 0 && !listDeleted) {
    report(await restoreAll(from, data), 'restored');
    return;
  }
  const restorer = new Restorer(from, data);
  try {
    if (listDeleted) for (const line of restorer.deleted()) console.log(line);
    for (const id of ids) {
      await restorer.restore(id).then(console.log, (error: unknown) => {
        if (!(error instanceof PublicError)) throw error;
        console.error(`error: ${id}: ${error.message}`);
        process.exitCode = 1;
      });
    }
  } finally {
    restorer.close();
  }
}
