import { maxBytesFor, TYPE_NAMES } from '#contract/file-types';
import {
  MAX_DECODE_SECONDS,
  MAX_FILE_BYTES,
  MAX_FRAMES,
  MAX_LARGE_FILE_BYTES,
  MAX_PIXELS,
  MAX_SVG_SECONDS,
} from '#contract/limits';
import { PublicError } from '#core/base/public-error';

export function fileTooLarge(limit = MAX_FILE_BYTES): PublicError {
  const others = ` A TIFF, camera RAW, Photoshop or PDF file may have ${MAX_LARGE_FILE_BYTES / 2 ** 20} MB.`;
  return new PublicError(
    'FILE_TOO_LARGE',
    `File is larger than ${limit} bytes (${limit / 2 ** 20} MB).${limit < MAX_LARGE_FILE_BYTES ? others : ''}`,
  );
}

/** Before the bytes are seen. A name can spare a useless upload, and the bytes have the last word. */
export function checkSize(size: number, name = ''): void {
  if (size === 0) throw new PublicError('EMPTY_FILE', 'The file is empty: it has 0 bytes.');
  if (size > maxBytesFor(name)) throw fileTooLarge(maxBytesFor(name));
}

export function notAnImage(): PublicError {
  return new PublicError(
    'UNSUPPORTED_TYPE',
    `The file is not an image of a supported type, whatever its name says. Use ${TYPE_NAMES}.`,
  );
}

export function unknownCompression(): PublicError {
  return new PublicError(
    'UNSUPPORTED_TYPE',
    "This TIFF's compression is not supported. Save it with LZW, ZIP, JPEG or no compression.",
  );
}

export function damagedImage(): PublicError {
  return new PublicError(
    'DAMAGED_IMAGE',
    'The image is truncated or damaged, and cannot be read to its end. ' +
      'Export or copy it again, then upload the new file.',
  );
}

const CUT_SHORT =
  /out of memory|insufficient memory|no space left|allocation failed|timeout|renderer failed/i;

/** The decoder crashed, or ran out of time or memory. The machine may be to blame, and not the file. */
export const wasCutShort = (error: unknown): boolean => CUT_SHORT.test(String(error));

export function decoderGaveOut(): PublicError {
  return new PublicError(
    'TOO_COMPLEX',
    'The decoder crashed on this file, or ran out of time or memory. ' +
      'Scale it down or save it as JPEG or PNG, and upload it again.',
  );
}

export function unreadableImage(): PublicError {
  return new PublicError(
    'DAMAGED_IMAGE',
    'The image is damaged, or saved in a way that cannot be read. ' +
      'Save it again, or as JPEG or PNG, then upload the new file.',
  );
}

export function tooManyPixels(width: number, height: number): PublicError {
  return new PublicError(
    'TOO_MANY_PIXELS',
    `The image is ${width} × ${height} pixels, which is over the limit of ` +
      `${MAX_PIXELS / 1e6} megapixels. Scale it down and upload it again.`,
  );
}

const inMegabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

export function tooCostly(
  { width, height }: { width: number; height: number },
  needed: number,
  most: number,
): PublicError {
  return new PublicError(
    'TOO_MANY_PIXELS',
    `As it is saved, this image of ${width} × ${height} pixels takes ${inMegabytes(needed)} of memory ` +
      `to read, which is over the limit of ${inMegabytes(most)}. Scale it down, or save it as a ` +
      'JPEG that is not progressive or a PNG that is not interlaced.',
  );
}

export function tooLargeToDraw(most: number): PublicError {
  return new PublicError(
    'TOO_COMPLEX',
    `The SVG takes more than ${inMegabytes(most)} of memory to draw. Simplify it, or export it as PNG.`,
  );
}

export function tooManyFrames(frames: number): PublicError {
  return new PublicError(
    'TOO_COMPLEX',
    `The animation has ${frames} frames, which is over the limit of ${MAX_FRAMES}. ` +
      'Shorten it, or lower its frame rate.',
  );
}

export function tooComplex(): PublicError {
  return new PublicError(
    'TOO_COMPLEX',
    `The SVG takes more than ${MAX_SVG_SECONDS} seconds to draw. Simplify its filters, or export it as PNG.`,
  );
}

export function decoderTooSlow(): PublicError {
  return new PublicError(
    'TOO_COMPLEX',
    `The file takes more than ${MAX_DECODE_SECONDS} seconds to decode. Export it as JPEG, PNG or TIFF.`,
  );
}

export function decoderCrashed(): PublicError {
  return new PublicError(
    'TOO_COMPLEX',
    'The decoder crashed on this file, which may be damaged. Save it again, or export it as JPEG, PNG or TIFF.',
  );
}

export function tooLargeToDecode(most: number): PublicError {
  return new PublicError(
    'TOO_MANY_PIXELS',
    `The file takes more than ${inMegabytes(most)} of memory to decode. Scale it down, or export it as JPEG.`,
  );
}
