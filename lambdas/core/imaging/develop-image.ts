import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Metadata } from '#contract/metadata';
import type { Picture } from '../assets/asset-record';
import { paletteOf } from '../color/palette';
import { decodeImage } from './decode-image';
import { drawSvg } from './draw-svg';
import { readEmbedded, type Embedded } from './embedded/read-embedded';
import { inspectImage, type Header } from './inspect-image';
import { dominantColor, hasTransparency, type Pixels } from './pixels';
import { encodeRenditions, PREVIEW_SIDE, type Renditions } from './renditions';

/** Requests keep a core, and the file system one of the four pool threads that it shares with sharp. */
const decoders = pLimit(Math.min(Math.max(availableParallelism() - 1, 1), 3));

/** A progressive JPEG is held whole while it decodes: 1.2 GB at the pixel limit. */
const HUGE_PIXELS = 50_000_000;
const hugeDecoder = pLimit(1);

/** Apart from the decoders, so that a slow drawing holds up no photo. */
const svgRenderers = pLimit(2);

export interface Developed extends Renditions {
  picture: Picture;
  /** What the file's own IPTC, XMP and EXIF say. */
  embedded?: Metadata;
}

/** A small drawing's size in whole pixels can be far from its shape: 10.4 × 3.4 is not 10 × 3. */
function trueShape(header: Header, drawn: Pixels): Pick<Picture, 'aspectRatio'> {
  const aspectRatio = drawn.width / drawn.height;
  const error = Math.abs(header.width / header.height / aspectRatio - 1);
  return error > 1 / Math.min(drawn.width, drawn.height) ? { aspectRatio } : {};
}

async function develop(
  bytes: Uint8Array,
  header: Header,
  { captions, camera, hasGps }: Embedded,
): Promise<Developed> {
  const pixels = await decodeImage(bytes, header, PREVIEW_SIDE);
  const transparent = hasTransparency(pixels);
  const picture = {
    ...header,
    ...(header.mime === 'image/svg+xml' && trueShape(header, pixels)),
    transparent,
    dominantColor: dominantColor(pixels),
    palette: paletteOf(pixels),
    camera,
    hasGps,
  };
  return { picture, embedded: captions, ...(await encodeRenditions(pixels, transparent)) };
}

/** Verifies a file and decodes it once, for everything that is made from it. */
export async function developImage(bytes: Uint8Array): Promise<Developed> {
  const header = await inspectImage(bytes);
  if (header.mime === 'image/svg+xml') {
    const drawn = await svgRenderers(() => drawSvg(bytes, PREVIEW_SIDE));
    return decoders(develop, drawn, header, { hasGps: false });
  }
  const embedded = await readEmbedded(bytes);
  const run = (): Promise<Developed> => decoders(develop, bytes, header, embedded);
  return header.width * header.height > HUGE_PIXELS ? hugeDecoder(run) : run();
}
