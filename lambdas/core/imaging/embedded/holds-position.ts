import type { FileTags } from './load-tags';

/** In any namespace and at any depth: drones and IPTC's locations have their own. */
const XMP_COORDINATE = /:GPS(Lat|Long)itude(\s*=\s*["']|>)\s*[-+]?[0.,]*[1-9]/i;

/** A phone without a fix writes a GPS block all the same, full of zeros. */
export function holdsPosition({ exif, xmpPackets }: FileTags): boolean {
  const parts = [exif?.GPSLatitude, exif?.GPSLongitude].flat().flatMap((tag) => tag?.computed);
  return (
    parts.some((part) => typeof part === 'number' && part !== 0) ||
    xmpPackets.some((packet) => XMP_COORDINATE.test(packet))
  );
}
