import type { Metadata } from 'sharp';
import type { ImageType } from '#contract/file-types';
import { MAX_FRAMES, MAX_PIXELS } from '#contract/limits';
import { countFrames, framesToList } from './count-frames';
import { estimateDecode } from './decode-cost';
import { endsProperly } from './ends-properly';
import { damagedImage, notAnImage, tooManyFrames, tooManyPixels } from './image-errors';
import { MOST_CHANNELS, rasterSource, sharp } from './sharp';
import { SVG_ENLARGEMENT, SVG_OPTIONS, svgSource } from './svg-source';

export interface Header {
  mime: ImageType;
  /** As displayed. */
  width: number;
  height: number;
  frames: number;
  /** The memory that decoding a raster takes, besides the file. */
  decodeBytes?: number;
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
const MARKUP = /^(\xff\xfe|\xfe\xff|(\xef\xbb\xbf)?\s*<)/;
/** What "Save link as" gives for a page that only shows the image. */
const WEB_PAGE = /^[^<]*<(!doctype html|html)/i;

export function isMarkup(bytes: Uint8Array): boolean {
  return MARKUP.test(Buffer.from(bytes.subarray(0, 1024)).toString('latin1'));
}

async function readMetadata(file: Buffer): Promise<Metadata> {
  const start = file.toString('latin1', 0, 1024);
  // The SVG decoder would unpack a gzipped file, of any size, that no browser would then show.
  if (file[0] === 0x1f && file[1] === 0x8b) throw notAnImage();
  const markup = isMarkup(file);
  if (markup && WEB_PAGE.test(start)) throw notAnImage();
  try {
    const image = markup
      ? sharp(svgSource(file), SVG_OPTIONS)
      : sharp(rasterSource(file), {
          limitInputPixels: false,
          limitInputChannels: MOST_CHANNELS,
          failOn: 'none',
        });
    return await image.metadata();
  } catch (error) {
    const unclaimed = String(error).includes('unsupported image format');
    throw unclaimed && !RASTER_SIGNATURE.test(start) ? notAnImage() : damagedImage();
  }
}

function checkFrames(frames: number): void {
  if (frames > MAX_FRAMES) throw tooManyFrames(frames);
}

/** Refuses what can be refused without decoding a pixel. */
export async function inspectImage(bytes: Uint8Array): Promise<Header> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  checkFrames(framesToList(file));
  const metadata = await readMetadata(file);
  const { format, compression, autoOrient, pages } = metadata;
  const { width, height } = autoOrient;
  const mime = TYPE_OF_FORMAT[format];
  if (!mime) throw notAnImage();
  if (mime === 'image/svg+xml') {
    const inCssPixels = (side: number): number => Math.round(side / SVG_ENLARGEMENT);
    return { mime, width: inCssPixels(width), height: inCssPixels(height), frames: 1 };
  }
  if (compression === 'hevc') throw notAnImage();
  if (width * height > MAX_PIXELS) throw tooManyPixels(width, height);
  if (!endsProperly(file, mime)) throw damagedImage();
  const frames = countFrames(file, mime, pages);
  checkFrames(frames);
  return { mime, width, height, frames, decodeBytes: estimateDecode(file, metadata) };
}
