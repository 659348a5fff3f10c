import type { NodeHttpHandlerOptions } from '@smithy/node-http-handler';

/** Left alone, the SDK waits on a dead connection for ever, and so never gets to try again. */
export function timeouts(answerSeconds: number): NodeHttpHandlerOptions {
  return {
    connectionTimeout: 3000,
    requestTimeout: answerSeconds * 1000,
    throwOnRequestTimeout: true,
  };
}
