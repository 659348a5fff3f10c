import { StillroomError } from '#sdk/error';
import { interpret } from '#sdk/response';
import { withRetries } from '#sdk/retry';

const FAILURE = 'Failed to download';

function cutOff(cause: unknown): never {
  throw new StillroomError(FAILURE, { code: 'NETWORK_ERROR', cause });
}

/** A URL that the API gave out. It needs no key, so none is sent. */
export function fetchFile(url: string): Promise<Response> {
  async function send(): Promise<Response> {
    const response = await fetch(url).catch(cutOff);
    // Throws the server's own reason.
    if (!response.ok) interpret(response, await response.text().catch(cutOff), FAILURE);
    return response;
  }
  return withRetries(send, { repeatable: true });
}

export async function* fetchBytes(url: string): AsyncGenerator<Uint8Array> {
  const { body } = await fetchFile(url);
  try {
    if (body) yield* body as AsyncIterable<Uint8Array>;
  } catch (cause) {
    cutOff(cause);
  }
}
