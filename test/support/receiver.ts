import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';

/** Gives a function that starts a webhook receiver on loopback. It answers with these statuses, then 204. */
export function useReceivers() {
  const servers = [];
  afterEach(() => servers.splice(0).forEach((server) => server.close()));

  return async (...statuses: number[]) => {
    const requests: { url: string; headers: IncomingHttpHeaders; body: string }[] = [];
    const server = createServer(async (request, response) => {
      requests.push({ url: request.url, headers: request.headers, body: await text(request) });
      response.writeHead(statuses.shift() ?? 204, { location: '/elsewhere' }).end();
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    return { port, url: `http://127.0.0.1:${port}/hook`, requests };
  };
}
