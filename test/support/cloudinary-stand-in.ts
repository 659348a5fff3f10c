// Cloudinary on loopback, as its Admin API's reference and its Node SDK describe it.
import { createHash } from 'node:crypto';
import type { useShops } from './shop-server';

export const KEY = '874837483274837';
export const SECRET = 'a676b67565c6767a6767d6767f676fe1';
const PARAMETERS = ['max_results', 'next_cursor', 'tags', 'context', 'metadata'];
/** A page may hold fewer than were asked for. */
const PAGE = 4;

const json = (response, status: number, body: object, headers = {}) =>
  response.writeHead(status, headers).end(JSON.stringify(body));
const refuse = (response, status: number, message: string, headers = {}) =>
  json(response, status, { error: { message } }, headers);

/** Its "hour" allows `limit` calls and lasts until the next whole second but one. */
export async function cloudinaryStandIn(start: ReturnType<typeof useShops>, assets, limit = 500) {
  const stocked = assets.map((asset) => ({
    resource_type: 'image',
    type: 'upload',
    format: 'png',
    ...asset,
  }));
  const pathOf = ({ resource_type, type, public_id, format }) =>
    encodeURI(`/demo/${resource_type}/${type}/v1/${public_id}.${format}`);
  const isOpen = ({ type, access_mode }) => type === 'upload' && access_mode !== 'authenticated';
  const delivery = await start(
    Object.fromEntries(
      stocked
        .filter(({ undelivered }) => !undelivered)
        .map((asset) => [
          pathOf(asset),
          (response) => (isOpen(asset) ? response.end(asset.file) : response.writeHead(401).end()),
        ]),
    ),
  );
  const hour = { used: 0, endsAt: 0, refused: 0 };

  const list =
    (kind: string, type = 'upload') =>
    (response, { url, headers }) => {
      if (headers.authorization !== `Basic ${btoa(`${KEY}:${SECRET}`)}`)
        return refuse(response, 401, `api_secret mismatch for ${KEY}`);
      if (Date.now() >= hour.endsAt)
        Object.assign(hour, { used: 0, endsAt: (Math.floor(Date.now() / 1000) + 2) * 1000 });
      const usage = {
        'x-featureratelimit-limit': limit,
        'x-featureratelimit-remaining': Math.max(limit - ++hour.used, 0),
        'x-featureratelimit-reset': new Date(hour.endsAt).toUTCString(),
      };
      if (hour.used > limit) {
        hour.refused++;
        return refuse(response, 420, 'Rate Limit Exceeded', usage);
      }
      const query = new URLSearchParams(url.split('?')[1]);
      if (
        [...query.keys()].some((name) => !PARAMETERS.includes(name)) ||
        Number(query.get('max_results')) > 500
      )
        return refuse(response, 400, 'Invalid parameter');

      const all = stocked.filter((asset) => asset.resource_type === kind && asset.type === type);
      const from = Number(query.get('next_cursor'));
      const resources = all.slice(from, from + PAGE).map(({ file, undelivered, ...asset }) => {
        for (const part of ['tags', 'context', 'metadata'])
          if (query.get(part) !== 'true') delete asset[part];
        return { ...asset, bytes: file?.length ?? 0, secure_url: delivery.url + pathOf(asset) };
      });
      json(
        response,
        200,
        { resources, next_cursor: from + PAGE < all.length ? String(from + PAGE) : undefined },
        usage,
      );
    };

  function download(response, { url }) {
    const { signature, api_key, ...terms } = Object.fromEntries(
      new URLSearchParams(url.split('?')[1]),
    );
    const signed = Object.entries(terms)
      .map((pair) => pair.join('='))
      .sort()
      .join('&');
    const isFresh = Math.abs(Date.now() / 1000 - Number(terms.timestamp)) < 3600;
    if (
      api_key !== KEY ||
      !isFresh ||
      signature !==
        createHash('sha1')
          .update(signed + SECRET)
          .digest('hex')
    )
      return refuse(response, 401, 'Invalid Signature');
    const { public_id, format, type = 'private' } = terms;
    const asset = stocked.find(
      (it) => it.public_id === public_id && it.type === type && it.format === format,
    );
    return asset ? response.end(asset.file) : refuse(response, 404, 'Resource not found');
  }

  const api = await start({
    '/v1_1/demo/resources/image': list('image'),
    '/v1_1/demo/resources/image/private': list('image', 'private'),
    '/v1_1/demo/resources/image/authenticated': list('image', 'authenticated'),
    '/v1_1/demo/resources/video': list('video'),
    '/v1_1/demo/resources/raw': list('raw'),
    '/v1_1/demo/image/download': download,
  });
  return {
    api,
    delivery,
    hour,
    url: `cloudinary://${KEY}:${SECRET}@demo?upload_prefix=${api.url}`,
  };
}
