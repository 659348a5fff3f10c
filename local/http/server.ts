import { randomUUID } from 'node:crypto';
import { maxHeaderSize } from 'node:http';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { CORS_HEADERS, GATEWAY_ERRORS } from '#contract/gateway';
import { PublicError } from '#core/public-error';
import { errorResponse } from '#lambdas/http/responses';
import { sendResponse } from './send';
import { refuseUnparsed } from './unparsed-request';

const DRAIN_MS = 10_000;

/** Fastify marks the client's faults, such as a malformed path, with a status. */
function isClientFault(error: unknown): error is Error {
  return error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500;
}

function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  // A client that hung up is nobody's failure, and there is nobody to tell.
  if (request.raw.readableAborted) return void reply.hijack();
  const cause = isClientFault(error) ? new PublicError('INVALID_REQUEST', error.message) : error;
  reply.headers({ ...CORS_HEADERS, 'x-request-id': request.id });
  sendResponse(reply, errorResponse(cause, request.id));
}

/** A busy connection gets a moment to finish, where keep-alive would hold it open for a minute. */
function hangUpWhenIdle({ server }: FastifyInstance): void {
  const idle = setInterval(() => server.closeIdleConnections(), 50).unref();
  const all = setTimeout(() => server.closeAllConnections(), DRAIN_MS).unref();
  server.once('close', () => [idle, all].forEach(clearTimeout));
}

/** A server with no routes yet, whose every error has the API's error body. */
export function createServer(): FastifyInstance {
  const app = fastify({
    genReqId: () => randomUUID(),
    frameworkErrors: sendError,
    clientErrorHandler: refuseUnparsed,
    routerOptions: { maxParamLength: maxHeaderSize },
  });
  // Each route reads its own body, once it knows who is asking and how much it may take.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _payload, done) => done(null));
  app.addHook('preClose', (done) => {
    hangUpWhenIdle(app);
    done();
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new PublicError('NOT_FOUND', GATEWAY_ERRORS.NOT_FOUND);
  });
  return app;
}
