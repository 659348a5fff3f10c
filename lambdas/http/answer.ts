import { LogLevelThreshold } from '@aws-lambda-powertools/logger';
import type { MiddlewareObj, Request } from '@middy/core';
import { log } from '#core/base/log';
import { errorResponse, type HttpResponse } from './responses';

interface HttpEvent {
  requestContext: { requestId: string };
}

/** Lets an inner middleware add headers to the response, even if that turns out to be an error. */
export function addHeaders(
  { internal }: { internal: object },
  headers: HttpResponse['headers'],
): void {
  Object.assign(internal, { headers });
}

/** The outermost middleware: errors become responses, and every response is stamped and logged. */
export function answer<Event extends HttpEvent>(
  route: string,
  headers: Record<string, string>,
): MiddlewareObj<Event, HttpResponse> {
  // The logger reads the environment at every call, even for a line that it then drops.
  const isLogged = log.level <= LogLevelThreshold.INFO;

  function finish({ event, response, internal }: Request<Event, HttpResponse>): void {
    if (!response) return;
    const { requestId } = event.requestContext;
    const { headers: added } = internal as Partial<HttpResponse>;
    Object.assign(response.headers, headers, added, { 'x-request-id': requestId });
    if (isLogged)
      log.info('Request answered', { request_id: requestId, route, status: response.statusCode });
  }

  return {
    after: finish,
    onError(request) {
      request.response = errorResponse(request.error, request.event.requestContext.requestId);
      finish(request);
    },
  };
}
