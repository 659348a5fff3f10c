import { openDataFolder } from '#local/data-folder';

export function redrive({ data }: { data: string }): void {
  const folder = openDataFolder(data);
  console.log(`Jobs queued again: ${folder.queues.redrive()}`);
  folder.close();
}
