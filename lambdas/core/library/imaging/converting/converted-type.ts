import { isRawType, type ImageType } from '#contract/file-types';
import { MAX_FILE_BYTES } from '#contract/limits';
import { PublicError } from '#core/base/public-error';
import { TIFF_HEADER } from '../location/tiff-directories';
import { misreadChannels } from '../tiff-layout';
import { RawTiff } from './raw-layout';

const SIGNATURES: [RegExp, ImageType][] = [
  [/^.{4}ftyp(hei[cxms]|hev[cx])/s, 'image/heic'],
  // By a brand that it is compatible with. Without one it is an AVIF, or nothing that can be read.
  [/^.{4}ftypm[is]f[12].{4}(.{4}){0,8}(hei[cxms]|hev[cx])/s, 'image/heif'],
  [/^.{4}ftypcrx /s, 'image/x-canon-cr3'],
  [/^II\*\0.{4}CR\x02/s, 'image/x-canon-cr2'], // eslint-disable-line no-control-regex -- its version
  [/^FUJIFILMCCD-RAW/, 'image/x-fuji-raf'],
  [/^(IIR[OS]|MMOR)/, 'image/x-olympus-orf'],
  [/^IIU\0/, 'image/x-panasonic-rw2'],
  [/^8BPS/, 'image/vnd.adobe.photoshop'],
  // Readers let text come first, such as a mail's header. A picture's metadata must not pass for it.
  [/^(\xef\xbb\xbf)?[\s -;=-~]*%PDF-\d/, 'application/pdf'],
];
const POSTSCRIPT = /^(%!PS|\xc5\xd0\xd3\xc6)/;

const TAGS = { kind: 254, make: 271, subImages: 330, dngVersion: 50706 };
const REDUCED = 1;
const MAKERS: [RegExp, ImageType][] = [
  [/^NIKON/i, 'image/x-nikon-nef'],
  [/^SONY/i, 'image/x-sony-arw'],
];

/** Most RAW files are TIFFs whose first page is a thumbnail, which sharp would take for the picture. */
function rawTypeOf(tiff: RawTiff): ImageType | undefined {
  const { first } = tiff;
  if (tiff.field(first, TAGS.dngVersion)) return 'image/x-adobe-dng';
  const make = tiff.field(first, TAGS.make)?.value.toString('latin1', 0, 16) ?? '';
  const [, type] = MAKERS.find(([name]) => name.test(make)) ?? [];
  const hasSensor = tiff.sensors.length > 0;
  const hidesPicture =
    tiff.number(first, TAGS.kind) === REDUCED && tiff.field(first, TAGS.subImages) !== undefined;
  if (type && (hasSensor || hidesPicture)) return type;
  if (!hasSensor) return undefined;
  throw new PublicError(
    'UNSUPPORTED_TYPE',
    "This camera's RAW format is not supported. Convert the file to DNG, or export it as TIFF or JPEG.",
  );
}

function tiffTypeOf(file: Buffer): ImageType | undefined {
  let type: ImageType | undefined;
  try {
    type = rawTypeOf(new RawTiff(file));
  } catch (error) {
    // Directories without end are for the TIFF decoder to judge.
    if (!(error instanceof RangeError)) throw error;
  }
  // Every variant would otherwise read the whole of a very large file, or decode every pixel.
  return type ?? (file.length > MAX_FILE_BYTES || misreadChannels(file) ? 'image/tiff' : undefined);
}

/** The type of a file that is shown through a picture made from it, if it is one. */
export function convertedType(bytes: Uint8Array): ImageType | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('latin1', 0, 1024);
  if (POSTSCRIPT.test(start)) {
    throw new PublicError(
      'UNSUPPORTED_TYPE',
      'This is PostScript: an EPS, or a file of Illustrator 8 or earlier. Save it as PDF.',
    );
  }
  const [, type] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  return type ?? (start.search(TIFF_HEADER) === 0 ? tiffTypeOf(file) : undefined);
}

/** Whether a file that was stored as a TIFF is a RAW file, of which only the thumbnail was read. */
export function isRawInTiff(bytes: Uint8Array): boolean {
  try {
    return isRawType(convertedType(bytes));
  } catch (error) {
    if (error instanceof PublicError) return false;
    throw error;
  }
}
