import { KEY_PREFIX } from '../keys/key-record';
import { verifyKey } from '../keys/verify-key';
import type { Using } from '../ports';
import type { Caller } from './caller';
import { verifySession } from './verify-session';

export function identify(
  { table, identity }: Using<'table' | 'identity'>,
  token: string,
  origin: string,
): Promise<Caller | undefined> {
  return token.startsWith(KEY_PREFIX)
    ? verifyKey(table, token)
    : verifySession(identity, token, origin);
}
