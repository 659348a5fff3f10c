import { fork } from 'node:child_process';
import { once } from 'node:events';
import { ensureModelFiles } from '#local/models/model-files';
import { BaselineTable } from './baseline-table';
import { withPostgres } from './postgres';

export interface Baseline {
  url: string;
  table: BaselineTable;
}

/** Runs `work` against a search built like Immich's. The assets are read only if `folder` is new. */
export async function withBaseline<Result>(
  folder: string,
  assets: Parameters<BaselineTable['fill']>[0],
  work: (baseline: Baseline) => Promise<Result>,
): Promise<Result> {
  await ensureModelFiles('siglip', 'float');
  return withPostgres(folder, async (database) => {
    const table = await BaselineTable.open(database);
    if (!(await table.isFilled())) await table.fill(assets);
    await table.warmUp();

    const server = fork(new URL('baseline-server.ts', import.meta.url), [database]);
    const exited = once(server, 'exit');
    try {
      const [url] = (await Promise.race([once(server, 'message'), exited])) as unknown[];
      if (typeof url !== 'string') throw new Error("The baseline's server did not start");
      return await work({ url, table });
    } finally {
      server.kill();
      await Promise.all([exited, table.close()]);
    }
  });
}
