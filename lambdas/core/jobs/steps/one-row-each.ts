import { validate as isUuid } from 'uuid';
import type { Put, Table } from '../../ports/table';
import { batchesOf } from '../../storage/batches';
import { rowKeys } from '../../storage/row-keys';
import type { JobRecord } from '../job-record';
import { failed, type Step } from './step';

const CLAIMS_PER_WRITE = 100;

/** Two rows can name one image in different ways, and the later must not silently win. */
export async function oneRowEach(table: Table, job: JobRecord, steps: Step[]): Promise<Step[]> {
  const ids = steps.flatMap(({ id = '' }) => (isUuid(id) ? id : []));
  const claims = await table.getMany<number>(ids.map((id) => rowKeys.jobClaim(job, id)));
  const firstRows = new Map(ids.map((id, at) => [id, claims[at]?.data]));
  const writes: Put[] = [];
  const checked = steps.map((step): Step => {
    const { id = '', row, name } = step;
    const first = firstRows.get(id);
    if (!firstRows.has(id) || first === row) return step;
    if (first)
      return {
        row,
        name,
        refusal: failed(`Row ${first} names the same image. Keep one of the two.`),
      };
    firstRows.set(id, row);
    writes.push({ put: rowKeys.jobClaim(job, id), data: row, expiresAt: job.expiresAt });
    return step;
  });
  for (const batch of batchesOf(CLAIMS_PER_WRITE, writes)) await table.write(batch);
  return checked;
}
