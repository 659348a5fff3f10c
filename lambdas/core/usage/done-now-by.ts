import type { Caller } from '../access/caller';
import type { RequestEvent } from '../ports/usage';

export function doneNowBy({ workspace, id, kind }: Caller): Omit<RequestEvent, 'kind'> {
  return { workspace, by: id, byKey: kind === 'key', at: Date.now() };
}
