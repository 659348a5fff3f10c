import { once } from 'node:events';
import { createServer, request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface WireRequest {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface WireAnswer {
  status: number;
  headers?: IncomingHttpHeaders;
  body?: Buffer | string;
}

/** Giving `HANG_UP` drops the connection without a word. */
export type Service = (
  request: WireRequest,
) => WireAnswer | typeof HANG_UP | Promise<WireAnswer | typeof HANG_UP>;

export const HANG_UP = 'hang up';

export function json(status: number, body: unknown, headers = {}): WireAnswer {
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

export function bodyOf({ body }: WireRequest | WireAnswer) {
  return JSON.parse(String(body));
}

export async function listen(service: Service) {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const { method, url, headers } = request;
    try {
      const answer = await service({ method, url, headers, body: await buffer(request) });
      if (answer === HANG_UP) response.destroy();
      else response.writeHead(answer.status, answer.headers).end(answer.body);
    } catch (error) {
      console.error(error);
      response.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close().closeAllConnections(),
  };
}

/** Passes requests on with their Host header, which is part of their signature. */
export function relayTo(origin: string) {
  return async ({ method, url, headers, body }: WireRequest): Promise<WireAnswer> => {
    const relayed = httpRequest(origin, { method, path: url, headers });
    // A server may refuse an upload, and hang up, before it has all been sent.
    const [response] = await once(
      relayed.end(body).on('error', () => undefined),
      'response',
    );
    delete response.headers.connection;
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
}
