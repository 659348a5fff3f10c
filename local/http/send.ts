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

export interface OpenFile {
  handle: FileHandle;
  size: number;
  headers: { etag: string; 'content-type': string; 'content-disposition'?: string };
}

export async function describeFile(handle: FileHandle, contentType: string): Promise<OpenFile> {
  const { size, mtimeMs } = await handle.stat();
  return { handle, size, headers: { etag: `"${size}-${mtimeMs}"`, 'content-type': contentType } };
}

/** Sets the file's headers, and the status 304 if the client already has it. Whether it has. */
export function revalidate(reply: FastifyReply, headers: OpenFile['headers']): boolean {
  const unchanged = reply.request.headers['if-none-match']?.includes(headers.etag) ?? false;
  if (unchanged) reply.code(304).headers(headers).removeHeader('content-type');
  else reply.headers(headers);
  return unchanged;
}

/** Streams the file unless the client already has it, and closes it. */
export async function sendFile(reply: FastifyReply, file: OpenFile): Promise<FastifyReply> {
  if (revalidate(reply, file.headers)) {
    await file.handle.close();
    return reply.send();
  }
  return reply.header('content-length', file.size).send(file.handle.createReadStream());
}
