import type { RawType } from '#contract/file-types';
import { avifBoxes } from '../avif-boxes';
import { Tiff, type Directory, type Field } from '../location/tiff-directories';

export type Run = [start: number, end: number];

const TAGS = { width: 256, height: 257, compression: 259, colours: 262, subImages: 330 };
/** Where the pixels lie, and how long each run is. */
const [STRIPS, TILES] = [[273, 279] as const, [324, 325] as const];
/** A colour filter array, and linear samples. */
const SENSOR_COLOURS = [32803, 34892];
/** Sony's, Nikon's and Pentax's own. */
const SENSOR_COMPRESSIONS = [32767, 34713, 65535];

/** A TIFF's pages with the images below them, where a RAW file has its previews and its sensor's data. */
export class RawTiff {
  readonly first: Directory;
  readonly all: Directory[];
  readonly sensors: Directory[];
  readonly #tiff: Tiff;

  constructor(file: Buffer) {
    const tiff = (this.#tiff = new Tiff(file));
    this.all = tiff.pages().flatMap((page) => {
      const below = this.field(page, TAGS.subImages);
      return [page, ...(below ? tiff.children(below) : [])];
    });
    this.first = this.all[0] ?? tiff.directory(0);
    this.sensors = this.all.filter(
      (image) =>
        SENSOR_COLOURS.includes(this.number(image, TAGS.colours) ?? 0) ||
        SENSOR_COMPRESSIONS.includes(this.number(image, TAGS.compression) ?? 0),
    );
  }

  field({ fields }: Directory, tag: number): Field | undefined {
    return fields.find((field) => field.tag === tag);
  }

  number(image: Directory, tag: number): number | undefined {
    return this.#numbers(image, tag)[0];
  }

  sidesOf(image: Directory): number[] {
    return [TAGS.width, TAGS.height].map((tag) => this.number(image, tag) ?? 0);
  }

  runsOf(image: Directory): Run[] {
    return [STRIPS, TILES].flatMap(([offsets, counts]) => {
      const lengths = this.#numbers(image, counts);
      return this.#numbers(image, offsets).map((at, run): Run => [at, at + (lengths[run] ?? 0)]);
    });
  }

  #numbers(image: Directory, tag: number): number[] {
    const field = this.field(image, tag);
    return field ? this.#tiff.numbers(field) : [];
  }
}

/** The parts of a file that lie outside these runs. */
export function around(file: Buffer, runs: Run[]): Buffer[] {
  const parts: Buffer[] = [];
  let at = 0;
  for (const [start, end] of [...runs].sort(([a], [b]) => a - b)) {
    if (start > at) parts.push(file.subarray(at, start));
    at = Math.max(at, end);
  }
  return [...parts, file.subarray(at)];
}

export interface RawLayout {
  /** The sensor's data and pieces of pictures, as far as they are known. No whole JPEG lies there. */
  pixels: Run[];
  /** Whether the file ends before they do. */
  cut: boolean;
  /** A DNG's are often a converter's, whatever the camera was set to. */
  hasCameraJpegs: boolean;
  /** Of the sensor, if the file says. */
  sides?: number[];
  orientation?: number;
  /** Its EXIF, each part in the form of a TIFF. */
  exif: Buffer[];
  /** A GPS directory that lies apart from those. */
  gps?: Buffer;
}

type Parts = Omit<RawLayout, 'hasCameraJpegs'>;

const ORIENTATION = 274;
const CLASSIC_TIFF = 42;

function tiffLayout(file: Buffer, type: RawType): Parts {
  const tiff = new RawTiff(file);
  const pixels = tiff.all.flatMap((image) => {
    const runs = tiff.runsOf(image);
    return tiff.sensors.includes(image) || runs.length > 1 ? runs : [];
  });
  // Olympus and Panasonic put marks of their own in the header, and may state a length unpacked.
  const isOwn = type === 'image/x-olympus-orf' || type === 'image/x-panasonic-rw2';
  const mark = new Tiff(file).encode(CLASSIC_TIFF, 2);
  const runs = tiff.all.flatMap((image) => tiff.runsOf(image));
  return {
    pixels,
    cut: !isOwn && (runs.length === 0 || runs.some(([, end]) => end > file.length)),
    sides: tiff.sensors[0] && tiff.sidesOf(tiff.sensors[0]),
    orientation: tiff.number(tiff.first, ORIENTATION),
    exif: [isOwn ? Buffer.concat([file.subarray(0, 2), mark, file.subarray(4)]) : file],
  };
}

const UUID_BYTES = 16;

/** Canon's box in the movie holds the main directory as CMT1, the settings as CMT2, and GPS as CMT4. */
function cr3Layout(file: Buffer): Parts {
  const inside = (parent: Buffer, name: RegExp): Buffer[] =>
    [...avifBoxes(parent)].filter(({ type }) => name.test(type)).map(({ data }) => data);
  const canons = (name: RegExp): Buffer[] =>
    inside(file, /moov/)
      .flatMap((movie) => inside(movie, /uuid/))
      .flatMap((own) => inside(own.subarray(UUID_BYTES), name));
  const exif = canons(/CMT[12]/);
  const main = exif[0] && new RawTiff(exif[0]);
  return {
    pixels: [],
    cut: [...avifBoxes(file)].some(({ type, cut }) => cut && type === 'mdat'),
    sides: main?.sidesOf(main.first),
    orientation: main?.number(main.first, ORIENTATION),
    exif,
    gps: canons(/CMT4/)[0],
  };
}

const RAF_SENSOR = { offset: 100, length: 104, end: 108 };

/** All of its metadata is in its JPEG. */
function rafLayout(file: Buffer): Parts {
  if (file.length < RAF_SENSOR.end) return { pixels: [], cut: true, exif: [] };
  const start = file.readUInt32BE(RAF_SENSOR.offset);
  const end = start + file.readUInt32BE(RAF_SENSOR.length);
  return { pixels: [[start, end]], cut: end > file.length, exif: [] };
}

export function rawLayout(file: Buffer, type: RawType): RawLayout {
  const hasCameraJpegs = type !== 'image/x-adobe-dng';
  if (type === 'image/x-canon-cr3') return { ...cr3Layout(file), hasCameraJpegs };
  const parts = type === 'image/x-fuji-raf' ? rafLayout(file) : tiffLayout(file, type);
  return { ...parts, hasCameraJpegs };
}
