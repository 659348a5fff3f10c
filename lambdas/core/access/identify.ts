import { KEY_PREFIX } from '../keys/key-record';
import { verifyKey } from '../keys/verify-key';
import type { Using } from '../ports';
import type { Caller } from './caller';
import { verifySession } from './verify-session';

export function identify(
  ports: Using<'table' | 'identity' | 'settings'>,
  token: string,
  origin: string,
): Promise<Caller | undefined> {
  return token.startsWith(KEY_PREFIX)
    ? verifyKey(ports, token)
    : verifySession(ports.identity, token, origin);
}
