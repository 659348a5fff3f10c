import { exifHoldsLocation, givesPosition, holdsLocation } from './holds-location';
import { Tiff } from './tiff-directories';

/** Each is held several times over as text. They overlap by more than a JPEG's EXIF. */
const WINDOW = { bytes: 8 * 1024 * 1024, overlap: 128 * 1024 };
const MOST_UNPACKED_BYTES = 16 * 1024 * 1024;

function* windowsOf(part: Buffer): Generator<Buffer> {
  for (let at = 0; at < part.length; at += WINDOW.bytes)
    yield part.subarray(at, at + WINDOW.bytes + WINDOW.overlap);
}

/**
 * For a file that is too large to be looked at whole, or cannot be put together again: whether
 * its parts, or the directories of these TIFFs, may say where it was taken.
 */
export function anyHoldsLocation(parts: Buffer[], tiffs: Buffer[] = []): boolean {
  try {
    return (
      tiffs.some((tiff) => exifHoldsLocation(tiff, tiff.toString('latin1', 0, 4))) ||
      parts.some((part) =>
        [...windowsOf(part)].some((window) =>
          holdsLocation(window, { bytes: MOST_UNPACKED_BYTES }),
        ),
      )
    );
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}

/** Of a TIFF that is nothing but a GPS directory. */
export function hasCoordinates(gps: Buffer): boolean {
  return new Tiff(gps).pages()[0]?.fields.some(givesPosition) ?? false;
}
