/** What the picker, the command line and the server accept. The first extension is the usual one. */
export const IMAGE_TYPES = {
  'image/png': ['.png', '.apng'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/gif': ['.gif'],
  'image/webp': ['.webp'],
  'image/svg+xml': ['.svg'],
  'image/avif': ['.avif'],
  'image/tiff': ['.tiff', '.tif'],
} as const;

export type ImageType = keyof typeof IMAGE_TYPES;
