import type { IncomingMessage } from 'node:http';
import { isLoopback } from '#core/base/loopback';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|.+-(client|connecting)-ip)$/;

/**
 * A proxy that nobody declared connects from this machine too. It shows by a header of its own, by
 * the name that it was asked for, or, as nginx does when told nothing, by speaking HTTP/1.0.
 */
export function isProxied({ headers, httpVersion }: IncomingMessage): boolean {
  const address = `http://${headers.host ?? ''}`;
  return (
    httpVersion === '1.0' ||
    Object.keys(headers).some((name) => PROXY_HEADER.test(name)) ||
    !(URL.canParse(address) && isLoopback(new URL(address).hostname))
  );
}
