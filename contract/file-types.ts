import { MAX_FILE_BYTES, MAX_LARGE_FILE_BYTES } from './limits';

const RAW_TYPES = {
  'image/x-adobe-dng': ['.dng'],
  'image/x-canon-cr2': ['.cr2'],
  'image/x-canon-cr3': ['.cr3'],
  'image/x-nikon-nef': ['.nef', '.nrw'],
  'image/x-sony-arw': ['.arw'],
  'image/x-fuji-raf': ['.raf'],
  'image/x-olympus-orf': ['.orf'],
  'image/x-panasonic-rw2': ['.rw2'],
} as const;

const LARGE_TYPES = {
  'image/tiff': ['.tiff', '.tif'],
  ...RAW_TYPES,
  'image/vnd.adobe.photoshop': ['.psd', '.psb'],
  // An Illustrator file is a PDF with more in it.
  'application/pdf': ['.pdf', '.ai'],
} as const;

/** What the picker, the command line and the server accept. The first extension is the usual one. */
export const IMAGE_TYPES = {
  'image/png': ['.png', '.apng'],
  'image/jpeg': ['.jpg', '.jpeg', '.jfif'],
  'image/gif': ['.gif'],
  'image/webp': ['.webp'],
  'image/svg+xml': ['.svg'],
  'image/avif': ['.avif'],
  'image/heic': ['.heic', '.heif', '.hif'],
  'image/heif': ['.heif', '.heic', '.hif'],
  ...LARGE_TYPES,
} as const;

export type ImageType = keyof typeof IMAGE_TYPES;
export type RawType = keyof typeof RAW_TYPES;

export const IMAGE_EXTENSIONS: readonly string[] = [...new Set(Object.values(IMAGE_TYPES).flat())];

/** For a sentence. */
export const TYPE_NAMES = 'PNG, JPG, GIF, WebP, SVG, AVIF, HEIC, TIFF, camera RAW, PSD or PDF';

const extensionIn = (name: string): string => name.slice(name.lastIndexOf('.')).toLowerCase();

export function hasImageExtension(name: string): boolean {
  return IMAGE_EXTENSIONS.includes(extensionIn(name));
}

/** What a name suggests. Only the bytes can tell. */
export function typeOfName(name: string): ImageType | undefined {
  const types = Object.entries<readonly string[]>(IMAGE_TYPES);
  return types.find(([, all]) => all.includes(extensionIn(name)))?.[0] as ImageType | undefined;
}

/** The usual one, unless the name has another that tells more: .psb, or .ai. */
export function extensionFor(type: ImageType, name: string): string {
  const telling = ['.psb', '.ai'].includes(extensionIn(name)) && typeOfName(name) === type;
  return telling ? extensionIn(name) : IMAGE_TYPES[type][0];
}

export function isRawType(type: string | undefined): type is RawType {
  return type !== undefined && type in RAW_TYPES;
}

export function maxBytesOf(type: ImageType): number {
  return type in LARGE_TYPES ? MAX_LARGE_FILE_BYTES : MAX_FILE_BYTES;
}

/** The limit that holds until the bytes have been seen. A name that suggests no type gets the higher. */
export function maxBytesFor(name: string): number {
  const type = typeOfName(name);
  return type ? maxBytesOf(type) : MAX_LARGE_FILE_BYTES;
}
