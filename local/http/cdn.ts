import type { FastifyInstance } from 'fastify';
import { CDN_PATHS, IMAGE_HEADERS, PUBLIC_BLOBS, THUMBNAIL_CACHE_CONTROL } from '#contract/cdn';
import { GATEWAY_TIMEOUT_SECONDS } from '#contract/gateway';
import { noSuchImage } from '#core/delivery/deliver-original';
import type deliver from '#lambdas/workers/deliver';
import type { FileBlobs } from '../blobs/file-blobs';
import { lambdaContext } from '../lambda/context';
import { functionUrlEvent } from '../lambda/gateway-events';
import { sendFile, sendResponse } from './send';
import { sendPresigned, type Storage } from './storage';

const VERSION_FOLDER = /^([\w-]{1,128}\/){3}/;

/** Does for images what CloudFront does. */
export function serveCdn(
  app: FastifyInstance,
  origins: { deliver: ReturnType<(typeof deliver)['create']>; images: FileBlobs; storage: Storage },
): void {
  app.get(`${CDN_PATHS.images}*`, async (request, reply) => {
    const context = lambdaContext('deliver', GATEWAY_TIMEOUT_SECONDS);
    const response = await origins.deliver(functionUrlEvent(request), context);
    const { location, ...headers } = response.headers;
    if (location === undefined) return sendResponse(reply, response);
    // Storage is this same process, so the client is spared the redirect.
    return sendPresigned(origins.storage, location, reply.headers(headers));
  });

  app.get<{ Params: { '*': string } }>(`${CDN_PATHS.thumbnails}*`, async (request, reply) => {
    const key = request.params['*'];
    const [, contentType] =
      Object.entries(PUBLIC_BLOBS).find(([name]) => key.replace(VERSION_FOLDER, '') === name) ?? [];
    const file = contentType && (await origins.images.open(key));
    if (!file) throw noSuchImage();
    reply.headers({ ...IMAGE_HEADERS, 'cache-control': THUMBNAIL_CACHE_CONTROL });
    return sendFile(reply, file, contentType);
  });
}
