import type { FileHandle } from 'node:fs/promises';
import type { FastifyReply } from 'fastify';
import type { HttpResponse } from '#lambdas/http/responses';

export function sendResponse(reply: FastifyReply, response: HttpResponse): FastifyReply {
  const { statusCode, headers, body, isBase64Encoded } = response;
  return reply
    .code(statusCode)
    .headers(headers)
    .send(isBase64Encoded ? Buffer.from(body, 'base64') : body);
}

/** Streams the file, and closes it. */
export async function sendFile(
  reply: FastifyReply,
  file: FileHandle,
  contentType: string,
): Promise<FastifyReply> {
  const { size } = await file.stat();
  return reply.header('content-length', size).type(contentType).send(file.createReadStream());
}
