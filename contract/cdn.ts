export const CDN_PATHS = {
  /** Followed by an asset's token, and answered by the deliver handler. */
  images: '/cdn/i/',
  /** Followed by a blob's key, and answered straight from storage. */
  thumbnails: '/cdn/t/',
} as const;

/** The blobs that anyone who knows a version's random path may read. The original is not one. */
export const PUBLIC_BLOBS = {
  'thumbnail.webp': 'image/webp',
  'preview.jpg': 'image/jpeg',
  'preview.webp': 'image/webp',
} as const;

export type PublicBlob = keyof typeof PUBLIC_BLOBS;

/** What each line of the CDN's access log holds, under CloudFront's names. No viewer is named. */
export const ACCESS_LOG_FIELDS = ['date', 'cs-uri-stem', 'sc-status', 'sc-bytes'] as const;

export type AccessLogLine = Record<(typeof ACCESS_LOG_FIELDS)[number], string>;

/** The CDN keeps an image this long, so a delete takes hold without an invalidation. */
export const CDN_CACHE_SECONDS = 300;

/** A thumbnail never changes, so a browser may keep it for good. */
export const THUMBNAIL_CACHE_CONTROL = `public, max-age=31536000, s-maxage=${CDN_CACHE_SECONDS}, immutable`;

/** Images share the app's origin, so an SVG opened on its own must run and fetch nothing. */
export const IMAGE_HEADERS = {
  'content-security-policy':
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; sandbox",
  'x-content-type-options': 'nosniff',
  'access-control-allow-origin': '*',
} as const;
