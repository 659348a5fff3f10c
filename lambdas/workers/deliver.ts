import middy from '@middy/core';
import type { LambdaFunctionURLEvent } from 'aws-lambda';
import {
  CDN_CACHE_SECONDS,
  CDN_PATHS,
  IMAGE_HEADERS,
  negotiate,
  SIZE_HEADER,
  SUBSTITUTE_HEADER,
} from '#contract/cdn';
import { parseVariantOptions } from '#contract/variant-options';
import { assetBehindToken, noSuchImage } from '#core/delivery/asset-behind-token';
import { bytesOf, imageFor, locationOf } from '#core/delivery/deliver-image';
import { invalidRequest } from '#core/public-error';
import { answer } from '../http/answer';
import type { HttpResponse } from '../http/responses';
import { lambda } from '../lambda';

/** Stands behind the CDN, and serves what an asset's `url` names. */
export default lambda(['table', 'images', 'settings'], (ports) =>
  middy<LambdaFunctionURLEvent, HttpResponse>()
    .use(answer(`GET ${CDN_PATHS.images}{token}`, IMAGE_HEADERS))
    .handler(async (event): Promise<HttpResponse> => {
      const asset = await assetBehindToken(ports, event.rawPath.slice(CDN_PATHS.images.length));
      if (!asset) throw noSuchImage();
      const { options, problems } = parseVariantOptions(new URLSearchParams(event.rawQueryString));
      if (problems.length > 0) throw invalidRequest(problems);

      const image = await imageFor(ports, asset, options, negotiate(event.headers.accept));
      const caching = {
        'cache-control': `public, max-age=${CDN_CACHE_SECONDS}`,
        ...(options.f === 'auto' && { vary: 'Accept' }),
        ...(image.isSubstitute && { [SUBSTITUTE_HEADER]: 'true' }),
      };
      const etag = `"${image.tag}"`;
      if (event.headers['if-none-match']?.includes(etag)) {
        return { statusCode: 304, headers: { ...caching, etag }, body: '' };
      }

      const headers = { ...caching, etag, 'content-type': image.contentType };
      // A signature for GET does not hold for HEAD, so that is never redirected.
      if (event.requestContext.http.method === 'HEAD') {
        const length = { 'content-length': String(image.size), [SIZE_HEADER]: String(image.size) };
        return { statusCode: 200, headers: { ...headers, ...length }, body: '' };
      }
      const location = await locationOf(ports, image);
      // A redirect has no ETag: a cache that revalidated it would keep a signature past its expiry.
      if (location) return { statusCode: 302, headers: { ...caching, location }, body: '' };
      const body = Buffer.from(await bytesOf(ports, image)).toString('base64');
      return { statusCode: 200, headers, body, isBase64Encoded: true };
    }),
);
