import { readEmbedded, readXmp, type Embedded } from '../embedded/read-embedded';
import { writeTiff } from './canvas';

const IPTC_TAG = 33723;

/** A file's metadata where it lies in pieces. Earlier pieces of a kind beat later ones. */
interface Pieces {
  xmp?: (Uint8Array | undefined)[];
  iptc?: Buffer;
  /** Each is a TIFF or a JPEG. */
  exif?: (Uint8Array | undefined)[];
}

function merged<Fields extends object>(all: (Fields | undefined)[]): Fields | undefined {
  const known = all.filter((fields) => fields !== undefined);
  return known.length > 0 ? known.reduce((first, next) => ({ ...next, ...first })) : undefined;
}

/** As in a JPEG, XMP has the first word on captions, and EXIF on the camera. */
export async function readPieces({ xmp = [], iptc, exif = [] }: Pieces): Promise<Embedded> {
  const read = (pieces: Pieces['xmp'] = [], reader: typeof readXmp) =>
    Promise.all(pieces.filter((piece) => piece !== undefined).map((piece) => reader(piece)));
  const written = [
    ...(await read(xmp, readXmp)),
    ...(await read([iptc && Buffer.from(writeTiff([[IPTC_TAG, iptc]]))], readEmbedded)),
  ];
  const shot = await read(exif, readEmbedded);
  return {
    captions: merged([...written, ...shot].map((piece) => piece?.captions)),
    camera: merged([...shot, ...written].map((piece) => piece?.camera)),
    hasGps: [...shot, ...written].some((piece) => piece?.hasGps),
  };
}
