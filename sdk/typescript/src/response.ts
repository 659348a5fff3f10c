import type { ErrorBody } from '#contract/error-body';
import { retryAfterMs } from '#contract/retry-after';
import { refusal, StillroomError } from './error';

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** API Gateway, or a proxy, refuses a large request in words of its own. */
const TOO_LARGE = {
  code: 'REQUEST_TOO_LARGE',
  error:
    'The request is too large for this deployment. ' +
    'Send an image through POST /uploads, and gzip a sheet.',
} as const;

/** Gives the body of a success, and throws anything else. A proxy's answer may not be JSON. */
export function interpret(
  { ok, status, headers }: Response,
  text: string,
  failure: string,
): object {
  const body = parseObject(text);
  if (ok && body) return body;
  if (ok) throw new StillroomError('Invalid response format', { code: 'INVALID_RESPONSE', status });

  const { error, code, request_id, details, existing }: Partial<ErrorBody> = {
    ...(status === 413 && TOO_LARGE),
    ...body,
  };
  throw refusal(typeof error === 'string' && error ? error : failure, {
    code: code ?? 'INVALID_RESPONSE',
    status,
    requestId: request_id,
    details,
    existing,
    retryAfterMs: retryAfterMs(headers.get('retry-after')),
  });
}
