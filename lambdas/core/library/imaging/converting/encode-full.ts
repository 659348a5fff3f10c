import type { Sharp, SharpOptions } from 'sharp';
import { sharp } from '../sharp';
import type { Canvas } from './canvas';

/** libjpeg's limit. */
const JPEG_SIDE = 65_500;
/** Artwork up to this size is looked at pixel for pixel, and costs little to keep exactly. */
const ICON_PIXELS = 512 * 512;

/** Its size has been checked. */
export const UNLIMITED: SharpOptions = { limitInputPixels: false, unlimited: true };

interface Traits {
  width: number;
  height: number;
  transparent?: boolean;
  /** Its source had less colour than brightness already, or was made from a sensor's mosaic. */
  fromCamera?: boolean;
}

/** Neither encoder is let hold the whole picture, as optimised coding would. */
export function encodeFull(image: Sharp, traits: Traits): Promise<Buffer> {
  const { width, height, transparent = false, fromCamera } = traits;
  if (!transparent) image.removeAlpha();
  const isIcon = !fromCamera && width * height <= ICON_PIXELS;
  if (transparent || isIcon || Math.max(width, height) > JPEG_SIDE) {
    return image.png({ compressionLevel: 3, adaptiveFiltering: true }).toBuffer();
  }
  const chromaSubsampling = fromCamera ? '4:2:0' : '4:4:4';
  return image.jpeg({ quality: 92, chromaSubsampling, optimiseCoding: false }).toBuffer();
}

function isTransparent({ alpha, pixels, channels }: Canvas): boolean {
  if (!alpha) return false;
  for (let at = channels - 1; at < pixels.length; at += channels)
    if (pixels[at] !== 255) return true;
  return false;
}

/** An RGB profile stays with its pixels, as in a JPEG that was uploaded, and costs no conversion. */
export function encodeCanvas(canvas: Canvas, fromCamera = false): Promise<Buffer> {
  const image = sharp(canvas.tiff, UNLIMITED).toColourspace('srgb');
  if (canvas.model === 'rgb') image.keepIccProfile();
  return encodeFull(image, { ...canvas, fromCamera, transparent: isTransparent(canvas) });
}
