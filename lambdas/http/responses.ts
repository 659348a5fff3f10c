import type { ErrorBody } from '#contract/error-body';
import { ERROR_STATUS } from '#contract/error-codes';
import { GATEWAY_ERRORS } from '#contract/gateway';
import { log } from '#core/base/log';
import { IndexWarmingError } from '#core/base/ports/search-index';
import { StorageFullError } from '#core/base/ports/storage-full';
import { PublicError } from '#core/base/public-error';

/** What API Gateway and function URLs both accept. */
export interface HttpResponse {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
  isBase64Encoded?: boolean;
}

export function jsonResponse(statusCode: number, body: unknown): HttpResponse {
  const headers = {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  };
  return { statusCode, headers, body: JSON.stringify(body) };
}

function toPublic(error: unknown, requestId: string): PublicError {
  if (error instanceof PublicError) return error;
  if (error instanceof IndexWarmingError) {
    const message = 'Search is warming up after a quiet spell. Try again in a few seconds.';
    return new PublicError('SEARCH_WARMING', message, { retryAfterSeconds: 3 });
  }
  log.error('Request failed', { request_id: requestId, error });
  if (error instanceof StorageFullError) return new PublicError('STORAGE_FULL', error.message);
  const code =
    error instanceof Error && error.name === 'TimeoutError' ? 'TIMEOUT' : 'INTERNAL_ERROR';
  return new PublicError(code, GATEWAY_ERRORS[code]);
}

/** The one place where an error becomes a response. */
export function errorResponse(error: unknown, requestId: string): HttpResponse {
  const { code, message, particulars } = toPublic(error, requestId);
  const { retryAfterSeconds, ...more } = particulars;
  const body: ErrorBody = { error: message, code, request_id: requestId, ...more };
  const response = jsonResponse(ERROR_STATUS[code], body);
  if (retryAfterSeconds !== undefined) response.headers['retry-after'] = String(retryAfterSeconds);
  return response;
}
