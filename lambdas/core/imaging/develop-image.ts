import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Picture } from '../assets/asset-record';
import { decodeImage } from './decode-image';
import { inspectImage, type Header } from './inspect-image';
import { dominantColor, hasTransparency } from './pixels';
import { sharp } from './sharp';

const PREVIEW_SIDE = 1440;
const THUMBNAIL_SIDE = 512;

/** sharp shares Node's four pool threads with the file system, which must keep one. */
const decoders = pLimit(Math.min(availableParallelism(), 3));

/** A progressive JPEG is held whole while it decodes: 1.2 GB at the pixel limit. */
const HUGE_PIXELS = 50_000_000;
const hugeDecoder = pLimit(1);

export interface Developed {
  picture: Picture;
  thumbnail: Uint8Array;
  /** WebP if the picture is transparent, and otherwise JPEG. The models see this one. */
  preview: Uint8Array;
}

async function develop(bytes: Uint8Array, header: Header): Promise<Developed> {
  const pixels = await decodeImage(bytes, header, PREVIEW_SIDE);
  const { data, ...raw } = pixels;
  const transparent = hasTransparency(pixels);

  // The models read a small image pixel for pixel, so its colour keeps its full resolution.
  const small = Math.max(raw.width, raw.height) <= THUMBNAIL_SIDE;
  const jpeg = small ? { quality: 95, chromaSubsampling: '4:4:4' } : { quality: 85 };
  const full = sharp(data, { raw });
  const preview = await (
    transparent ? full.webp({ quality: 90, effort: 1 }) : full.jpeg(jpeg)
  ).toBuffer();
  const thumbnail = await sharp(data, { raw })
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 78, effort: 1 })
    .toBuffer();

  const picture = { ...header, transparent, dominantColor: dominantColor(pixels) };
  return { picture, thumbnail, preview };
}

/** Verifies a file and decodes it once, for everything that is made from it. */
export async function developImage(bytes: Uint8Array): Promise<Developed> {
  const header = await inspectImage(bytes);
  const run = (): Promise<Developed> => decoders(develop, bytes, header);
  return header.width * header.height > HUGE_PIXELS ? hugeDecoder(run) : run();
}
