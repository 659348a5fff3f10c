import type { RawType } from '#contract/file-types';
import { MAX_PIXELS } from '#contract/limits';
import { PublicError } from '#core/base/public-error';
import { adobeRgbSegment, withStatedProfile } from '../color/stated-profile';
import { damagedImage } from '../image-errors';
import { anyHoldsLocation, hasCoordinates } from '../location/large-parts';
import { sharp } from '../sharp';
import { advise, type Conversion, type Room } from './conversion';
import { encodeFull, UNLIMITED } from './encode-full';
import { openSensor, type Sensor } from './libraw';
import { around, rawLayout, type RawLayout } from './raw-layout';
import { readPieces } from './read-pieces';

const JPEG_START = Buffer.of(0xff, 0xd8, 0xff);
/** Baseline, extended and progressive. A sensor's data may be a lossless JPEG, which is none of them. */
const PICTURE_FRAMES = [0xc0, 0xc1, 0xc2];
const [START_OF_SCAN, MOST_SEGMENTS, MOST_JPEGS] = [0xda, 200, 64];

/** A camera trims the sensor's edges, and may crop one side to the shape that was chosen. */
const FULL_SHARE = 0.9;
/** Where the sensor's size is not known. Cameras' small previews have up to 1,920. */
const SURELY_FULL_SIDE = 3000;
/** What LibRaw and the encoder hold for each pixel of the sensor. */
const DEVELOPING = { whole: 17, halved: 6 };
const TURNING_BYTES = 7;

/** By EXIF's orientation, less one: whether to mirror, and then how far to turn. */
const UPRIGHTING: [flop: boolean, degrees: number][] = [
  [false, 0],
  [true, 0],
  [false, 180],
  [true, 180],
  [true, 270],
  [false, 90],
  [true, 90],
  [false, 270],
];

interface Jpeg {
  /** It ends somewhere within these. */
  bytes: Buffer;
  width: number;
  height: number;
}

function jpegAt(bytes: Buffer): Jpeg | undefined {
  for (let at = 2, count = 0; at + 10 <= bytes.length && count < MOST_SEGMENTS; count++) {
    const marker = bytes.readUInt8(at + 1);
    if (bytes[at] !== 0xff || marker === START_OF_SCAN) break;
    if (PICTURE_FRAMES.includes(marker)) {
      const [height, width] = [bytes.readUInt16BE(at + 5), bytes.readUInt16BE(at + 7)];
      // One of a single channel is a mask or a gain map.
      const isPicture = bytes[at + 4] === 8 && bytes[at + 9] === 3 && width * height <= MAX_PIXELS;
      return isPicture ? { bytes, width, height } : undefined;
    }
    at += 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

/** The largest first. Each maker points to them in its own way, so they are found by their start. */
function jpegsIn(parts: Buffer[]): Jpeg[] {
  const jpegs: Jpeg[] = [];
  for (const part of parts) {
    for (let at = -1; jpegs.length < MOST_JPEGS && (at = part.indexOf(JPEG_START, at + 1)) >= 0;) {
      const jpeg = jpegAt(part.subarray(at));
      if (jpeg) jpegs.push(jpeg);
    }
  }
  return jpegs.sort((a, b) => b.width * b.height - a.width * a.height);
}

function isFullSize({ width, height }: Jpeg, sides: number[] = []): boolean {
  if (!sides.some(Boolean)) return Math.max(width, height) >= SURELY_FULL_SIDE;
  return [Math.max, Math.min].some((side) => side(width, height) >= FULL_SHARE * side(...sides));
}

/** A camera that is set to Adobe RGB says so in the RAW file, and seldom in the JPEG within it. */
async function withProfile(jpeg: Buffer, isAdobeRgb: boolean): Promise<Buffer> {
  if (!isAdobeRgb || (await sharp(jpeg, UNLIMITED).metadata()).hasProfile)
    return withStatedProfile(jpeg) ?? jpeg;
  return Buffer.concat([jpeg.subarray(0, 2), adobeRgbSegment(), jpeg.subarray(2)]);
}

/** Undefined if it is damaged. */
async function fromJpeg(
  jpeg: Jpeg,
  layout: RawLayout,
  isAdobeRgb: boolean,
  room: Room,
): Promise<Buffer | undefined> {
  room.require(2 * jpeg.bytes.length + TURNING_BYTES * jpeg.width * jpeg.height);
  try {
    const image = sharp(await withProfile(jpeg.bytes, isAdobeRgb), {
      ...UNLIMITED,
      failOn: 'truncated',
    });
    const orientation = layout.orientation ?? (await image.metadata()).orientation ?? 1;
    const [flop, degrees] = UPRIGHTING[orientation - 1] ?? [false, 0];
    const [across = 1, down = 0] = layout.sides ?? [];
    const isTurnedAlready = degrees % 180 !== 0 && jpeg.height > jpeg.width && across > down;
    if (!isTurnedAlready) image.flop(flop).rotate(degrees);
    return await encodeFull(image.keepIccProfile(), { ...jpeg, fromCamera: true });
  } catch {
    return undefined;
  }
}

type Shown = Pick<Conversion, 'full' | 'previewOnly'>;

async function fromSensor(
  sensor: Sensor,
  fileBytes: number,
  room: Room,
): Promise<Shown | undefined> {
  const area = sensor.width * sensor.height;
  const halved = area > MAX_PIXELS || !room.couldHave(fileBytes + DEVELOPING.whole * area);
  const bytes = halved
    ? 2 * fileBytes + DEVELOPING.halved * area
    : fileBytes + DEVELOPING.whole * area;
  if (!room.couldHave(bytes)) return undefined;
  room.require(bytes);
  advise({ skipSensor: true });
  const pixels = sensor.develop(halved);
  // What LibRaw cannot unpack it may leave black, without an error.
  if (!pixels?.data.some((sample) => sample > 0)) return undefined;
  const { data, ...raw } = pixels;
  const full = await encodeFull(sharp(data, { ...UNLIMITED, raw }), { ...raw, fromCamera: true });
  return { full, ...(halved && { previewOnly: true }) };
}

/** The camera's full-size JPEG, or else the sensor's data developed, or else the best preview. */
async function bestPicture(
  file: Buffer,
  layout: RawLayout,
  jpegs: Jpeg[],
  room: Room,
  skipSensor: boolean,
): Promise<Shown> {
  room.require(file.length);
  const sensor = await openSensor(file);
  const sides = sensor ? [sensor.width, sensor.height] : layout.sides;
  const isAdobeRgb = layout.hasCameraJpegs && sensor?.isAdobeRgb === true;
  async function firstWhole(candidates: Jpeg[]): Promise<Buffer | undefined> {
    for (const jpeg of candidates) {
      const full = await fromJpeg(jpeg, layout, isAdobeRgb, room);
      if (full) return full;
    }
    return undefined;
  }

  const full = await firstWhole(jpegs.filter((jpeg) => isFullSize(jpeg, sides)));
  if (full) return { full };
  const developed = sensor && !skipSensor && (await fromSensor(sensor, file.length, room));
  if (developed) return developed;
  const preview = await firstWhole(jpegs.filter((jpeg) => !isFullSize(jpeg, sides)));
  if (preview) return { full: preview, previewOnly: true };
  throw new PublicError(
    'UNSUPPORTED_TYPE',
    'This RAW file holds no JPEG, and its sensor data cannot be developed here. ' +
      'Convert it to DNG with a full-size preview, or export it as TIFF or JPEG.',
  );
}

/** A CR3 has it in a box of its own. */
function xmpIn(file: Buffer): Buffer | undefined {
  const [start, end] = [file.lastIndexOf('<x:xmpmeta'), file.lastIndexOf('</x:xmpmeta>')];
  return start >= 0 && end > start ? file.subarray(start, end) : undefined;
}

export async function convertRaw(
  file: Buffer,
  type: RawType,
  room: Room,
  skipSensor = false,
): Promise<Conversion> {
  const layout = rawLayout(file, type);
  // Its preview might well be whole, and would hide that the photograph is lost.
  if (layout.cut) throw damagedImage();
  const parts = around(file, layout.pixels);
  const jpegs = jpegsIn(parts);
  const shown = await bestPicture(file, layout, jpegs, room, skipSensor);

  const isCr3 = type === 'image/x-canon-cr3';
  const embedded = await readPieces({
    xmp: isCr3 ? [xmpIn(file)] : [],
    exif: [...layout.exif, jpegs[0]?.bytes],
  });
  embedded.hasGps ||= layout.gps !== undefined && hasCoordinates(layout.gps);
  return { ...shown, embedded, located: embedded.hasGps || anyHoldsLocation(parts, layout.exif) };
}
