import { PNG_SIGNATURE } from '../png-chunks';
import type { Room } from './kept-metadata';
import { pngParts } from './png';
import { Tiff, TIFF_HEADER, type Directory, type Field } from './tiff-directories';

const anyOf = (patterns: RegExp[], flags: string): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

const PLACE =
  '(?:City|State|ProvinceState|Country(?:Code|Name)?|(?:Sub-?)?Location(?:Name|Id)?|WorldRegion|Landmark|coverage|GPSAreaInformation)';
/** A device without a fix writes zeros. DJI writes "Longtitude". */
const COORDINATE =
  /(?:(?:\b|_|GPS|Dest)(?:Lat|Longt?)itude|GPS_?(?:Coordinates|Position|Lat|Lon|Lng)|geo:(?:lat|long?))/;

/** These are tried with the NULs taken out, so that they hold for UTF-16 too. */
const IN_TEXT = anyOf(
  [
    // As XML, JSON or CBOR, in any namespace.
    new RegExp(
      String.raw`${COORDINATE.source}(?:\s*<rdf:\w+>|[^\w<]|[a-x](?=\d)){1,40}[0.,]*[1-9]`,
    ),
    new RegExp(String.raw`[a-z](?:Lat|Long)itude(?:="|>)[-+]?[0.,]*[1-9]`),
    new RegExp(String.raw`:${PLACE}["']?\s*[=:]\s*["']\s*[^"'\s]`),
    new RegExp(
      String.raw`<(?:[\w.-]{1,40}:)?${PLACE}(?:\s[^<>]{0,400})?>(?<!/>)(?:\s*<rdf:[^<>]{1,400}>){0,3}\s*(?:<!\[|[^<\s])`,
    ),
    // ISO 6709 as a video has it, a receiver's own sentence, and Samsung's country of the network.
    /[-+]\d\d\.\d{2,12}[-+]\d{3}\.\d{2,12}(?:[-+][\d.]{1,12})?(?:CRS\w{1,12})?\/|\$G[PN](?:RMC|GGA),|MCC_Data/,
  ],
  'i',
);

/* eslint-disable no-control-regex -- these match bytes */
const IN_BYTES = anyOf(
  [
    // A video's place, and its tracks of positions.
    /\xa9xyz\0|loci\0{4}|location\.ISO6709|stsd\0{7}.{5}(?:camm|gpmd)/,
    // What cannot be looked into: a compressed C2PA manifest, and a ZIP.
    /jumdc2cm|PK\x03\x04[\x0a\x14\x2d]\0/,
  ],
  's',
);
/** IPTC's content location, city, sublocation, state and country, with a value that is not blank. */
const IPTC_PLACE = /\x1c\x02[\x1a\x1b\x5a\x5c\x5f\x64\x65]\0(.)(?=([^\0-\x1f]{1,255}))/gs;
/** A GPS directory's line for the latitude, and the start of the next, in each byte order. */
const LATITUDE_ENTRY =
  /\x02\0\x05\0\x03\0{3}.{4}[\x03\x04]\0|\0\x02\0\x05\0{3}\x03.{4}\0[\x03\x04]/gs;
/* eslint-enable no-control-regex */

/** XMP holds whole pictures in this way, broken into lines. */
const BASE64_START = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{60}/g;
const BASE64_END = /[^A-Za-z0-9+/\s&#;]|$/g;
/** For finding the chunks of a PNG that lies within metadata. */
const PNG_COST = 256 * 1024;
const MAX_DEPTH = 3;

const POINTERS = { subImages: 330, exif: 34665, gps: 34853 };
const GPS = { coordinates: [2, 4, 20, 22], area: 28 };
const GEOTIFF = [33922, 34264];
const MAKER_NOTE = 37500;
const NIKON_PLACE = 0x39;
const PANASONIC_PLACES = [0x67, 0x69, 0x6b, 0x6d, 0x6f, 0x80];

/** Cameras fill an unknown name with NULs, spaces or dashes. */
const isName = (value: Buffer): boolean => /[^\0\xff -]/.test(value.toString('latin1'));

export function givesPosition({ tag, width, value }: Field): boolean {
  // A text starts with eight bytes that name its encoding.
  if (tag === GPS.area) return isName(value.subarray(8));
  const isNumerator = (at: number): boolean => width !== 8 || at % 8 < 4;
  return GPS.coordinates.includes(tag) && value.some((byte, at) => byte > 0 && isNumerator(at));
}

function makerNamesPlace(tiff: Tiff, note: Buffer): boolean {
  const maker = note.toString('latin1', 0, 9);
  if (maker.startsWith('Nikon\0\x02')) {
    const fields = tiff.inner(note.subarray(10)).pages()[0]?.fields ?? [];
    return fields.some(({ tag, value }) => tag === NIKON_PLACE && isName(value.subarray(5)));
  }
  if (maker !== 'Panasonic') return false;
  const { fields } = tiff.directory(note.byteOffset - tiff.bytes.byteOffset + 12);
  return fields.some(({ tag, value }) => PANASONIC_PLACES.includes(tag) && isName(value));
}

/** Looks at every piece of EXIF, however deep it lies in a thumbnail, a resource or a trailer. */
export function exifHoldsLocation(block: Buffer, text: string): boolean {
  const blank = new Set<number>();
  function holds(tiff: Tiff, { fields }: Directory, depth = 0): boolean {
    return fields.some((field) => {
      const { tag, value } = field;
      if (tag === MAKER_NOTE) return makerNamesPlace(tiff, value);
      if (depth > MAX_DEPTH || !Object.values(POINTERS).includes(tag)) return GEOTIFF.includes(tag);
      return tiff.children(field).some((child) => {
        if (tag !== POINTERS.gps) return holds(tiff, child, depth + 1);
        for (const { entry } of child.fields) blank.add(entry.byteOffset - block.byteOffset);
        return child.fields.some(givesPosition);
      });
    });
  }

  const outer = new Tiff(block);
  for (const { index } of text.matchAll(new RegExp(TIFF_HEADER, 'g'))) {
    const tiff = outer.inner(block.subarray(index));
    if (tiff.pages().some((page) => holds(tiff, page))) return true;
  }
  // An editor may have unlinked the directory, and left it there.
  return [...text.matchAll(LATITUDE_ENTRY)].some(({ index }) => !blank.has(index));
}

function iptcNamesPlace(text: string): boolean {
  return [...text.matchAll(IPTC_PLACE)].some(([, size = '', rest = '']) => {
    const length = size.charCodeAt(0);
    return rest.length >= length && rest.slice(0, length).trim() !== '';
  });
}

function* packedIn(block: Buffer, text: string, room: Room): Generator<Buffer | undefined> {
  const [starts, ends] = [new RegExp(BASE64_START), new RegExp(BASE64_END)];
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    ends.lastIndex = start.index;
    starts.lastIndex = ends.exec(text)?.index ?? text.length;
    const lines = text.slice(start.index, starts.lastIndex);
    yield Buffer.from(lines.replace(/&#\w+;/g, ''), 'base64');
  }
  for (let at = -1; (at = block.indexOf(PNG_SIGNATURE, at + 1)) >= 0;) {
    yield (room.bytes -= PNG_COST) > 0 ? pngParts(block.subarray(at), room).text : undefined;
  }
}

/**
 * Whether some of a file's metadata says where the picture was taken. It goes by the bytes and not
 * by what a reader would find, since a location counts wherever it lies. Undefined stands for
 * metadata that could not be unpacked, which may say anything.
 */
export function holdsLocation(block: Buffer | undefined, room: Room, depth = 0): boolean {
  if (!block) return true;
  const text = block.toString('latin1');
  if (IN_BYTES.test(text) || IN_TEXT.test(text.replace(/\0+/g, ''))) return true;
  if (iptcNamesPlace(text) || exifHoldsLocation(block, text)) return true;
  if (depth === MAX_DEPTH) return false;
  for (const inner of packedIn(block, text, room)) {
    if (holdsLocation(inner, room, depth + 1)) return true;
  }
  return false;
}
