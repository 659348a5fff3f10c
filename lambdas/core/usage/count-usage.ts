import type { KeyUse } from '../keys/key-store';
import type { Using } from '../ports';
import type { RequestEvent, UsageBatch } from '../ports/usage';
import { rowKeys } from '../storage/row-keys';
import { countSearch } from './count-search';
import { apiDays, dayOf } from './days';
import { score } from './leaderboard';
import { enterOnce, type Ledger } from './ledger';

async function countRequest(ledger: Ledger, { by, byKey, at }: RequestEvent): Promise<void> {
  const day = await ledger.day(apiDays, dayOf(at));
  day.requests++;
  if (!byKey) return;
  score(day.keys, { name: by, count: 1, amount: 0 });
  const use = await ledger.open<KeyUse>(rowKeys.keyUse(ledger.workspace), () => ({}));
  use[by] = Math.max(use[by] ?? 0, at);
}

export function countUsage({ table }: Using<'table'>, { id, events }: UsageBatch): Promise<void> {
  return enterOnce(table, { id, entries: events }, (ledger, event) =>
    event.kind === 'search' ? countSearch(ledger, event) : countRequest(ledger, event),
  );
}
