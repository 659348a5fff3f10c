import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { afterEach } from '@jest/globals';

type Answer = Uint8Array | ((response: ServerResponse, request: IncomingMessage) => unknown);

/** Gives a function that starts someone else's server on loopback. What it has no answer for is a 404. */
export function useShops() {
  const servers = [];
  afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

  return async (answers: Record<string, Answer>) => {
    const requests: IncomingMessage[] = [];
    const server = createServer((request, response) => {
      requests.push(request);
      const answer = answers[request.url.split('?')[0]];
      if (typeof answer === 'function') answer(response, request);
      else response.writeHead(answer ? 200 : 404).end(answer);
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const asked = () => requests.map(({ url }) => url).sort();
    return { port, url: `http://127.0.0.1:${port}`, requests, asked };
  };
}

export const redirect = (location: string) => (response: ServerResponse) =>
  response.writeHead(302, { location }).end();
