import type { APIGatewayProxyEvent } from 'aws-lambda';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { GATEWAY_ERRORS, GATEWAY_TIMEOUT_SECONDS, PREFLIGHT_HEADERS } from '#contract/gateway';
import { MAX_LARGE_FILE_BYTES, MAX_JSON_BODY_BYTES, MAX_SHEET_BYTES } from '#contract/limits';
import { API_PREFIX, type Route } from '#contract/route';
import { OPERATIONS, routes, type Operation } from '#contract/routes';
import { PublicError } from '#core/base/public-error';
import { sheetTooLarge } from '#core/features/sheets/phrases';
import { fileTooLarge } from '#core/library/imaging/image-errors';
import { UNAUTHORIZED, type default as authorizer } from '#lambdas/authorizer';
import type { Endpoint } from '#lambdas/http/endpoint';
import { jsonTooLarge } from '#lambdas/http/json-limits';
import type { HttpResponse } from '#lambdas/http/responses';
import { lambdaContext } from '../lambda/context';
import { authorizerEvent, proxyEvent } from '../lambda/gateway-events';
import { readBody } from './request-body';
import { sendResponse } from './send';
import { withSpooledForm } from './spool-form';

const LAMBDA_PAYLOAD_BYTES = 6 * 1024 * 1024;

/** Multipart forms are what this host frees of Lambda's limits. */
const FORM_SECONDS = 600;
/** For a form's fields and boundaries. */
const FORM_ROOM_BYTES = 2 * MAX_JSON_BODY_BYTES;

export interface ApiHandlers {
  authorizer: ReturnType<(typeof authorizer)['create']>;
  endpoint(operation: Operation): ReturnType<Endpoint['create']>;
  /** A folder for the files of forms. Without one, a form is passed as a body, as on AWS. */
  scratch?: string;
}

export interface BodyLimit {
  bytes: number;
  refusal: () => PublicError;
}

async function authorize(handlers: ApiHandlers, event: APIGatewayProxyEvent): Promise<void> {
  try {
    const context = lambdaContext('authorizer', GATEWAY_TIMEOUT_SECONDS);
    const result = await handlers.authorizer(authorizerEvent(event), context);
    event.requestContext.authorizer = { principalId: result.principalId, ...result.context };
  } catch (error) {
    if (!(error instanceof Error) || error.message !== UNAUTHORIZED) throw error;
    throw new PublicError('UNAUTHORIZED', GATEWAY_ERRORS.UNAUTHORIZED);
  }
}

/** The handler checks again, as it must on AWS. Here a larger body is never even held. */
function bodyLimit(route: Route): BodyLimit {
  if (route === routes.createImport || route === routes.createUrlImport) {
    return { bytes: MAX_SHEET_BYTES + FORM_ROOM_BYTES, refusal: sheetTooLarge };
  }
  if (route.form)
    return {
      bytes: MAX_LARGE_FILE_BYTES + FORM_ROOM_BYTES,
      refusal: () => fileTooLarge(MAX_LARGE_FILE_BYTES),
    };
  const bytes = route.maxBodyBytes ?? MAX_JSON_BODY_BYTES;
  return { bytes, refusal: () => jsonTooLarge(bytes) };
}

async function attachBody(
  event: APIGatewayProxyEvent,
  request: FastifyRequest,
  route: Route,
): Promise<void> {
  const { bytes, refusal } = bodyLimit(route);
  const body = await readBody(request.raw, bytes);
  if (!body) throw refusal();
  if (body.length === 0) return;
  event.isBase64Encoded = /^multipart\/form-data/i.test(request.headers['content-type'] ?? '');
  event.body = body.toString(event.isBase64Encoded ? 'base64' : 'utf8');
}

/** Does for the route table what API Gateway does. */
export function serveApi(app: FastifyInstance, handlers: ApiHandlers): void {
  app.options(`${API_PREFIX}/*`, (_request, reply) =>
    reply.code(204).headers(PREFLIGHT_HEADERS).send(),
  );

  for (const operation of OPERATIONS) {
    const route: Route = routes[operation];
    const handler = handlers.endpoint(operation);

    async function answer(
      event: APIGatewayProxyEvent,
      request: FastifyRequest,
    ): Promise<HttpResponse> {
      const { scratch } = handlers;
      if (route.form && scratch) {
        return withSpooledForm(request.raw, { scratch, limit: bodyLimit(route) }, (form) =>
          handler({ ...event, ...form }, lambdaContext(operation, FORM_SECONDS)),
        );
      }
      if (route.body ?? route.form) await attachBody(event, request, route);
      return handler(event, lambdaContext(operation, GATEWAY_TIMEOUT_SECONDS));
    }

    app.route({
      method: route.method,
      url: API_PREFIX + route.path.replace(/\{(\w+)\}/g, ':$1'),
      async handler(request, reply) {
        const event = proxyEvent(request, route);
        if (route.access !== 'public') await authorize(handlers, event);
        const response = await answer(event, request);
        if (Buffer.byteLength(response.body) > LAMBDA_PAYLOAD_BYTES) {
          throw new RangeError(`The response of ${operation} is larger than Lambda allows`);
        }
        return sendResponse(reply, response);
      },
    });
  }
}
