import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  CDN_PATHS,
  DELIVERY_TIMEOUT_SECONDS,
  IMAGE_CACHE_CONTROL,
  IMAGE_HEADERS,
  negotiate,
  PASSING_FOLDER,
  PUBLIC_BLOBS,
  type PublicBlob,
} from '#contract/cdn';
import type { Using } from '#core/base/ports';
import { blobKey } from '#core/base/storage/blob-keys';
import type { AssetRef } from '#core/base/storage/row-keys';
import { behindAddress, noSuchImage } from '#core/features/delivery/behind-address';
import type deliver from '#lambdas/workers/deliver';
import type { FileBlobs } from '../blobs/file-blobs';
import { lambdaContext } from '../lambda/context';
import { functionUrlEvent } from '../lambda/gateway-events';
import { EdgeCache, MAX_CACHED_FILE_BYTES, type CachedImage } from './edge-cache';
import { revalidate, sendFile, sendResponse, type OpenFile } from './send';
import { openPresigned, type Storage } from './storage';

interface Origins {
  deliver: ReturnType<(typeof deliver)['create']>;
  ports: Using<'table'> & { images: FileBlobs };
  storage: Storage;
}

function sendCached(reply: FastifyReply, { headers, body }: CachedImage): FastifyReply {
  reply.header('x-request-id', reply.request.id);
  return revalidate(reply, headers) ? reply.send() : reply.send(body);
}

/** Storage is this same process, so the client is spared the redirect. */
async function follow({ storage, ports }: Origins, location: string): Promise<OpenFile> {
  const file = await openPresigned(storage, location);
  if (!file) throw noSuchImage();
  const { key = '' } = storage.grants.verify(location.replace(/.*policy=/, '')) ?? {};
  // An open file can be read to its end without a name.
  if (key.startsWith(PASSING_FOLDER)) await ports.images.delete(key);
  return file;
}

/** Straight from its file, which is small, and would crowd the variants out of the cache. */
async function sendRendition(
  reply: FastifyReply,
  images: FileBlobs,
  asset: AssetRef,
  version: string,
  blob: PublicBlob,
): Promise<FastifyReply> {
  const bytes = await images.read(blobKey({ ...asset, version }, blob));
  if (!bytes) throw noSuchImage();
  reply.headers({ ...IMAGE_HEADERS, 'cache-control': IMAGE_CACHE_CONTROL });
  const headers = {
    etag: `"${version}-${blob}-${bytes.length}"`,
    'content-type': PUBLIC_BLOBS[blob],
  };
  return revalidate(reply, headers) ? reply.send() : reply.send(bytes);
}

async function sendUncached(
  origins: Origins,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const context = lambdaContext('deliver', DELIVERY_TIMEOUT_SECONDS);
  const response = await origins.deliver(functionUrlEvent(request, 'GET'), context);
  const { location, ...caching } = response.headers;
  if (location === undefined) return sendResponse(reply, response);
  const file = await follow(origins, location);
  return sendFile(reply, { ...file, headers: { ...caching, ...file.headers } });
}

function serveImages(app: FastifyInstance, origins: Origins): void {
  const { deliver, ports } = origins;
  const cache = new EdgeCache();

  async function serve(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    // The table is at hand here, so an address ends, and a new version shows, at once.
    const [path = ''] = request.url.split('?', 1);
    const { asset, rendition } = (await behindAddress(ports, path)) ?? {};
    if (asset && rendition) {
      const { version, blob } = rendition;
      return blob === 'original'
        ? sendUncached(origins, request, reply)
        : sendRendition(reply, ports.images, asset, version, blob);
    }
    const accepted = negotiate(request.headers.accept);
    const key = [asset?.version, accepted, request.url].join(' ');
    const cached = asset && cache.get(key);
    if (cached) return sendCached(reply, cached);

    const context = lambdaContext('deliver', DELIVERY_TIMEOUT_SECONDS);
    const response = await deliver(functionUrlEvent(request, 'GET'), context);
    const { location, 'x-request-id': requestId, ...caching } = response.headers;
    if (response.isBase64Encoded && response.body.length <= MAX_CACHED_FILE_BYTES) {
      // The disk is full, so this is all that saves the next request a render.
      const headers = caching as OpenFile['headers'];
      cache.set(key, { headers, body: Buffer.from(response.body, 'base64') });
    }
    if (location === undefined) return sendResponse(reply, response);

    const file = await follow(origins, location);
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
  }

  for (const prefix of [CDN_PATHS.images, CDN_PATHS.thumbnails, CDN_PATHS.signed]) {
    app.get(`${prefix}*`, serve);
  }
}

/** Does for images what CloudFront does. */
export function serveCdn(app: FastifyInstance, origins: Origins): void {
  app.addHook('onReady', () => origins.ports.images.deleteFolder(PASSING_FOLDER));
  serveImages(app, origins);
  // Nothing is kept, so the end of a link takes hold at once.
  app.get(`${CDN_PATHS.shared}*`, (request, reply) => sendUncached(origins, request, reply));
}
