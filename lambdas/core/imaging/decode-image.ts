import type { FailOnOptions } from 'sharp';
import { MAX_PIXELS } from '#contract/limits';
import { damagedImage } from './image-errors';
import type { Header } from './inspect-image';
import type { Pixels } from './pixels';
import { sharp } from './sharp';

const JPEG_END_MARKER = Uint8Array.of(0xff, 0xd9);

/** The machine ran short, which says nothing about the file. */
const EXHAUSTION = /out of memory|insufficient memory|no space left/i;

/** A raster's first frame: upright, in sRGB, and at most `side` pixels a side. */
export async function decodeImage(
  bytes: Uint8Array,
  { mime }: Pick<Header, 'mime'>,
  side: number,
): Promise<Pixels> {
  async function decode(input: Uint8Array, failOn: FailOnOptions): Promise<Pixels | undefined> {
    try {
      const { data, info } = await sharp(input, {
        failOn,
        autoOrient: true,
        limitInputPixels: MAX_PIXELS,
      })
        .resize(side, side, { fit: 'inside', withoutEnlargement: true })
        .toColourspace('srgb')
        .raw({ depth: 'uchar' })
        .toBuffer({ resolveWithObject: true });
      return { data, width: info.width, height: info.height, channels: info.channels };
    } catch (error) {
      if (EXHAUSTION.test(String(error))) throw error;
      return undefined;
    }
  }

  let pixels = await decode(bytes, 'truncated');
  // Some cameras leave out the end marker. With one added, only a file that was really cut warns.
  if (!pixels && mime === 'image/jpeg') {
    pixels = await decode(Buffer.concat([bytes, JPEG_END_MARKER]), 'warning');
  }
  if (!pixels) throw damagedImage();
  return pixels;
}
