import middy from '@middy/core';
import type { LambdaFunctionURLEvent } from 'aws-lambda';
import { CDN_CACHE_SECONDS, CDN_PATHS, IMAGE_HEADERS } from '#contract/cdn';
import { assetBehindToken, deliverOriginal } from '#core/delivery/deliver-original';
import { answer } from '../http/answer';
import type { HttpResponse } from '../http/responses';
import { lambda } from '../lambda';

/** Stands behind the CDN, and serves what an asset's `url` names. */
export default lambda(['table', 'images', 'settings'], (ports) =>
  middy<LambdaFunctionURLEvent, HttpResponse>()
    .use(answer(`GET ${CDN_PATHS.images}{token}`, IMAGE_HEADERS))
    .handler(async (event): Promise<HttpResponse> => {
      const asset = await assetBehindToken(ports, event.rawPath.slice(CDN_PATHS.images.length));
      const delivery = await deliverOriginal(ports, asset);
      const lifetime = { 'cache-control': `public, max-age=${CDN_CACHE_SECONDS}` };
      // A redirect has no ETag: a cache that revalidated it would keep a signature past its expiry.
      if ('location' in delivery) {
        return { statusCode: 302, headers: { ...lifetime, location: delivery.location }, body: '' };
      }

      const caching = { ...lifetime, etag: `"${asset.file.sha256}"` };
      if (event.headers['if-none-match']?.includes(caching.etag)) {
        return { statusCode: 304, headers: caching, body: '' };
      }
      return {
        statusCode: 200,
        headers: { ...caching, 'content-type': asset.picture.mime },
        body: Buffer.from(delivery.bytes).toString('base64'),
        isBase64Encoded: true,
      };
    }),
);
