import type { Metadata } from 'sharp';
import type { ImageType } from '#contract/file-types';
import { MAX_PIXELS } from '#contract/limits';
import { countFrames } from './count-frames';
import { endsProperly } from './ends-properly';
import { damagedImage, heicImage, notAnImage, tooManyPixels } from './image-errors';
import { sharp } from './sharp';

export interface Header {
  mime: ImageType;
  /** As displayed. */
  width: number;
  height: number;
  frames: number;
}

const TYPE_OF_FORMAT: Partial<Record<Metadata['format'], ImageType>> = {
  jpeg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  webp: 'image/webp',
  svg: 'image/svg+xml',
  heif: 'image/avif',
  tiff: 'image/tiff',
};

/** How the files begin whose header can be cut so short that no decoder claims them. */
const RASTER_SIGNATURE =
  /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftypavi)/s;
const HEIC_SIGNATURE = /^.{4}ftyp(hei[cxms]|hev[cx])/s;

async function readMetadata(bytes: Uint8Array): Promise<Metadata> {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (HEIC_SIGNATURE.test(start)) throw heicImage();
  // The SVG decoder would unpack a gzipped file, of any size, that no browser would then show.
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) throw notAnImage();
  try {
    return await sharp(bytes, { limitInputPixels: false, failOn: 'none' }).metadata();
  } catch (error) {
    const unclaimed = String(error).includes('unsupported image format');
    throw unclaimed && !RASTER_SIGNATURE.test(start) ? notAnImage() : damagedImage();
  }
}

/** Refuses what can be refused without decoding a pixel. */
export async function inspectImage(bytes: Uint8Array): Promise<Header> {
  const { format, compression, autoOrient, pages } = await readMetadata(bytes);
  const { width, height } = autoOrient;
  const mime = TYPE_OF_FORMAT[format];
  if (!mime) throw notAnImage();
  if (compression === 'hevc') throw heicImage();
  if (width * height > MAX_PIXELS) throw tooManyPixels(width, height);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!endsProperly(file, mime)) throw damagedImage();
  return { mime, width, height, frames: countFrames(file, mime, pages) };
}
