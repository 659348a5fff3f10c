// Some files state their colours without a profile, and libvips heeds only a profile.
import { deflateSync } from 'node:zlib';
import { jpegSegments } from '../jpeg-segments';
import { Tiff, type Directory } from '../location/tiff-directories';
import { joinPng, PNG_SIGNATURE, pngChunks } from '../png-chunks';
import { iccProfile, type ColorSpace } from './icc-profile';

type Chromaticities = [number, number, number, number, number, number, number, number];

/** White, red, green and blue, as a PNG lists them. */
const SRGB: Chromaticities = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06];
const ADOBE_RGB: Chromaticities = [0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06];
const USUAL_GAMMA = 2.2;

const EXIF = { exif: 0x8769, colorSpace: 0xa001, interop: 0xa005, index: 1, primaries: 0x13f };
/** The standard has no value for Adobe RGB, and some cameras write 2 all the same. */
const EXIF_SPACES = { srgb: 1, adobeRgb: 2 };
const ICC_SEGMENT = 'ICC_PROFILE\0';

const PNG_HEADER_END = 33;
const PNG_COLOR_TYPE = 25;
const PNG_UNIT = 100_000;
const OUTRANK_GAMMA = ['iCCP', 'sRGB', 'cICP'];

function spaceOf([wx, wy, rx, ry, gx, gy, bx, by]: Chromaticities, gamma: number): ColorSpace {
  return {
    light: (stored) => stored ** gamma,
    white: [wx, wy],
    primaries: [
      [rx, ry],
      [gx, gy],
      [bx, by],
    ],
  };
}

const srgbLight = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

const areNear = (values: number[], others: number[]): boolean =>
  values.length === others.length &&
  values.every((value, at) => Math.abs(value - (others[at] ?? NaN)) < 0.005);

/** By the DCF standard a camera embeds no profile for it, and writes "R03" and its primaries. */
function saysAdobeRgb(exif: Tiff): boolean {
  const fieldOf = (directory: Directory | undefined, wanted: number) =>
    directory?.fields.find(({ tag }) => tag === wanted);
  function below(directory: Directory | undefined, tag: number): Directory | undefined {
    const pointer = fieldOf(directory, tag);
    return pointer && exif.children(pointer)[0];
  }
  const [main] = exif.pages();
  const details = below(main, EXIF.exif);
  const colorSpace = fieldOf(details, EXIF.colorSpace);
  const space = colorSpace && exif.number(colorSpace.value);
  if (space === EXIF_SPACES.srgb) return false;

  const index = fieldOf(below(details, EXIF.interop), EXIF.index)?.value.toString('latin1', 0, 3);
  const fractions = fieldOf(main, EXIF.primaries);
  const terms = fractions ? exif.numbers({ ...fractions, width: 4 }) : [];
  const primaries = terms.flatMap((term, at) => (at % 2 ? [] : term / (terms[at + 1] ?? NaN)));
  return (
    space === EXIF_SPACES.adobeRgb || index === 'R03' || areNear(primaries, ADOBE_RGB.slice(2))
  );
}

function jpegProfile(jpeg: Buffer): Buffer | undefined {
  const [exif] = jpegSegments(jpeg, 'Exif\0\0');
  if (!exif || jpegSegments(jpeg, ICC_SEGMENT).length > 0) return undefined;
  try {
    if (!saysAdobeRgb(new Tiff(exif))) return undefined;
  } catch {
    // Damaged metadata counts as none.
    return undefined;
  }
  return adobeRgbSegment();
}

/** It goes after a JPEG's first two bytes. */
export function adobeRgbSegment(): Buffer {
  const heading = Buffer.from(`\xff\xe2\0\0${ICC_SEGMENT}\x01\x01`, 'latin1');
  const segment = Buffer.concat([heading, iccProfile(spaceOf(ADOBE_RGB, 563 / 256))]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return segment;
}

/** The numbers of its gAMA and cHRM, unless another chunk outranks those. */
function pngStatements(png: Buffer): Partial<Record<string, number[]>> {
  const stated: Record<string, number[]> = {};
  for (const { type, data } of pngChunks(png)) {
    if (OUTRANK_GAMMA.includes(type)) return {};
    if (type === 'IDAT') break;
    if ((type === 'gAMA' && data.length === 4) || (type === 'cHRM' && data.length === 32)) {
      const length = data.length / 4;
      stated[type] = Array.from({ length }, (_, at) => data.readUInt32BE(4 * at) / PNG_UNIT);
    }
  }
  return stated;
}

function pngProfile(png: Buffer): Buffer | undefined {
  const { gAMA: [encoding = 0] = [], cHRM } = pngStatements(png);
  const isGrey = ((png[PNG_COLOR_TYPE] ?? 0) & 2) === 0;
  const gamma = encoding >= 0.1 && encoding <= 10 ? 1 / encoding : USUAL_GAMMA;
  const isPlausible = !isGrey && cHRM?.every((value) => value > 0 && value < 1);
  const points = isPlausible ? (cHRM as Chromaticities) : SRGB;
  const space = spaceOf(points, gamma);
  if (areNear(points, SRGB)) {
    // Programs spell sRGB as the usual gamma, so any other is taken relative to that.
    if (Math.abs(gamma - USUAL_GAMMA) < 0.05) return undefined;
    space.light = (stored) => srgbLight(stored ** (gamma / USUAL_GAMMA));
  }

  const profile = iccProfile(isGrey ? { ...space, primaries: undefined } : space);
  const data = Buffer.concat([Buffer.from('stated\0\0'), deflateSync(profile, { level: 0 })]);
  return joinPng([{ type: 'iCCP', data }]).subarray(PNG_SIGNATURE.length, -12);
}

/** A copy of the file with a profile for the colours that it states, if it needs one. */
export function withStatedProfile(file: Buffer): Buffer | undefined {
  const isPng = file.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE);
  const [profile, at] = isPng ? [pngProfile(file), PNG_HEADER_END] : [jpegProfile(file), 2];
  return profile && Buffer.concat([file.subarray(0, at), profile, file.subarray(at)]);
}
