import { ConditionFailedError, type Add, type Table } from '../ports/table';
import { rowKeys } from '../storage/row-keys';

/** Longer than a message can live, even as a dead letter that is then redriven. */
const RECEIPT_SECONDS = 30 * 24 * 3600;
/** Transactions that share a counter collide, so each is kept well below DynamoDB's 100 rows. */
const ROWS_AT_ONCE = 25;

export interface Tally extends Add {
  workspace: string;
}

/** One tally for each row, in an order that a repeated run will find again. */
function merged(tallies: Tally[]): Tally[] {
  const byRow = new Map<string, Tally>();
  for (const tally of tallies) {
    const row = JSON.stringify([tally.add.pk, tally.add.sk]);
    const sum = byRow.get(row) ?? { ...tally, amounts: {} };
    for (const [name, amount] of Object.entries(tally.amounts)) {
      sum.amounts[name] = (sum.amounts[name] ?? 0) + amount;
    }
    byRow.set(row, sum);
  }
  return [...byRow.values()];
}

/** Adds a batch's counts exactly once, however often the batch is delivered or cut short. */
export async function addOnce(table: Table, batch: string, tallies: Tally[]): Promise<void> {
  const rows = merged(tallies);
  const expiresAt = Math.ceil(Date.now() / 1000) + RECEIPT_SECONDS;
  for (const workspace of new Set(rows.map((row) => row.workspace))) {
    const own = rows.filter((row) => row.workspace === workspace);
    for (let start = 0; start < own.length; start += ROWS_AT_ONCE) {
      const receipt = rowKeys.receipt(workspace, `${batch}#${start}`);
      try {
        await table.write([
          { put: receipt, data: {}, expect: 'absent', expiresAt },
          ...own.slice(start, start + ROWS_AT_ONCE),
        ]);
      } catch (error) {
        if (!(error instanceof ConditionFailedError)) throw error;
      }
    }
  }
}
