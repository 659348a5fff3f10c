import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Passed {
  method: string;
  path: string;
  bodyBytes: number;
}

export interface Tap {
  url: string;
  requests: Passed[];
  close: () => void;
}

/**
 * A proxy that counts what a client sends. The server builds its upload URLs from the Host header,
 * so files come through here too. `intercept` may hold a request back for ever, or cut it off.
 */
export async function tap(
  target: string,
  intercept: (request: Passed) => 'hold' | 'cut' | undefined = () => undefined,
): Promise<Tap> {
  const requests: Passed[] = [];
  const server = createServer((request, response) => {
    const { method = 'GET', url: path = '/', headers } = request;
    const passed = { method, path, bodyBytes: 0 };
    requests.push(passed);
    const fate = intercept(passed);
    if (fate === 'cut') response.destroy();
    if (fate) return;
    const onward = forward(target, { method, path, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    onward.on('error', () => response.destroy());
    request.on('error', () => onward.destroy());
    request.on('data', (chunk: Buffer) => (passed.bodyBytes += chunk.length)).pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

/** Files travel outside the API. */
export function carriesFile({ method, path }: Passed): boolean {
  return method === 'POST' && !path.startsWith('/api/');
}
