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

/** Streams the file unless the client already has it, and closes it. */
export async function sendFile(
  reply: FastifyReply,
  file: FileHandle,
  contentType: string,
): Promise<FastifyReply> {
  const { size, mtimeMs } = await file.stat();
  const etag = `"${size}-${mtimeMs}"`;
  reply.header('etag', etag);
  if (reply.request.headers['if-none-match']?.includes(etag)) {
    await file.close();
    return reply.code(304).send();
  }
  return reply.header('content-length', size).type(contentType).send(file.createReadStream());
}
