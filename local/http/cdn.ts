import type { FastifyInstance, FastifyReply } from 'fastify';
import {
  CDN_PATHS,
  DELIVERY_TIMEOUT_SECONDS,
  IMAGE_HEADERS,
  negotiate,
  PUBLIC_BLOBS,
  THUMBNAIL_CACHE_CONTROL,
} from '#contract/cdn';
import { assetBehindToken, noSuchImage } from '#core/delivery/asset-behind-token';
import type { Using } from '#core/ports';
import type deliver from '#lambdas/workers/deliver';
import type { FileBlobs } from '../blobs/file-blobs';
import { lambdaContext } from '../lambda/context';
import { functionUrlEvent } from '../lambda/gateway-events';
import { EdgeCache, MAX_CACHED_FILE_BYTES, type CachedImage } from './edge-cache';
import { describeFile, revalidate, sendFile, sendResponse } from './send';
import { openPresigned, type Storage } from './storage';

const VERSION_FOLDER = /^([\w-]{1,128}\/){3}/;

interface Origins {
  deliver: ReturnType<(typeof deliver)['create']>;
  ports: Using<'table'> & { images: FileBlobs };
  storage: Storage;
}

function sendCached(reply: FastifyReply, { headers, body }: CachedImage): FastifyReply {
  reply.header('x-request-id', reply.request.id);
  return revalidate(reply, headers) ? reply.send() : reply.send(body);
}

function serveImages(app: FastifyInstance, { deliver, ports, storage }: Origins): void {
  const cache = new EdgeCache();

  app.get<{ Params: { '*': string } }>(`${CDN_PATHS.images}*`, async (request, reply) => {
    // The table is at hand here, so a delete or a new version takes hold at once.
    const asset = await assetBehindToken(ports, request.params['*']);
    const accepted = negotiate(request.headers.accept);
    const key = [asset?.version, accepted, request.url].join(' ');
    const cached = cache.get(key);
    if (cached) return sendCached(reply, cached);

    const context = lambdaContext('deliver', DELIVERY_TIMEOUT_SECONDS);
    const response = await deliver(functionUrlEvent(request, 'GET'), context);
    const { location, 'x-request-id': requestId, ...caching } = response.headers;
    if (location === undefined) return sendResponse(reply, response);

    // Storage is this same process, so the client is spared the redirect.
    const file = await openPresigned(storage, location);
    if (!file) throw noSuchImage();
    const headers = { ...caching, ...file.headers };
    if (file.size > MAX_CACHED_FILE_BYTES) {
      return sendFile(reply.header('x-request-id', requestId), { ...file, headers });
    }
    const image = {
      headers,
      body: await file.handle.readFile().finally(() => file.handle.close()),
    };
    if (asset) cache.set(key, image);
    return sendCached(reply, image);
  });
}

/** Nothing is kept, so the end of a link takes hold at once. */
function serveShared(app: FastifyInstance, { deliver, storage }: Origins): void {
  app.get(`${CDN_PATHS.shared}*`, async (request, reply) => {
    const context = lambdaContext('deliver', DELIVERY_TIMEOUT_SECONDS);
    const response = await deliver(functionUrlEvent(request, 'GET'), context);
    const { location, ...caching } = response.headers;
    if (location === undefined) return sendResponse(reply, response);
    const file = await openPresigned(storage, location);
    if (!file) throw noSuchImage();
    return sendFile(reply, { ...file, headers: { ...caching, ...file.headers } });
  });
}

function serveThumbnails(app: FastifyInstance, images: FileBlobs): void {
  app.get<{ Params: { '*': string } }>(`${CDN_PATHS.thumbnails}*`, async (request, reply) => {
    const key = request.params['*'];
    const [, contentType] =
      Object.entries(PUBLIC_BLOBS).find(([name]) => key.replace(VERSION_FOLDER, '') === name) ?? [];
    const handle = contentType && (await images.open(key));
    if (!handle) throw noSuchImage();
    reply.headers({ ...IMAGE_HEADERS, 'cache-control': THUMBNAIL_CACHE_CONTROL });
    return sendFile(reply, await describeFile(handle, contentType));
  });
}

/** Does for images what CloudFront does. */
export function serveCdn(app: FastifyInstance, origins: Origins): void {
  serveImages(app, origins);
  serveShared(app, origins);
  serveThumbnails(app, origins.ports.images);
}
