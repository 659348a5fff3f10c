import type { FastifyRequest } from 'fastify';
import { invalidRequest } from '#core/public-error';

/** The address by which the client reached this host, and so the one to put in URLs for it. */
export function requestOrigin({ protocol, host }: FastifyRequest): string {
  const address = `${protocol}://${host}`;
  if (URL.canParse(address)) return new URL(address).origin;
  throw invalidRequest([{ field: 'Host', message: 'must name this server' }]);
}
