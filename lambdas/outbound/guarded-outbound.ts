import { UnreachableError, type Outbound } from '#core/base/ports/outbound';
import { Guard } from './guard';

const TIMEOUT_SECONDS = 15;

function explain(error: NodeJS.ErrnoException): UnreachableError {
  if (error.name === 'AbortError')
    return new UnreachableError(`No answer came in ${TIMEOUT_SECONDS} seconds.`);
  return new UnreachableError(`The connection failed (${error.code ?? error.message}).`);
}

export class GuardedOutbound extends Guard implements Outbound {
  async post(url: string, headers: Record<string, string>, body: string): Promise<number> {
    const send = await this.admit(new URL(url));
    return new Promise((resolve, reject) => {
      const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
      const request = send({ method: 'POST', headers, signal });
      request.on('error', (error) => reject(explain(error)));
      request.on('response', (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      });
      // An answer that switches protocols comes as neither of those.
      request.on('close', () =>
        reject(new UnreachableError('The connection closed without an answer.')),
      );
      request.end(body);
    });
  }
}
