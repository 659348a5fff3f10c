import { crc32, deflateSync } from 'node:zlib';

type Colour = [red: number, green: number, blue: number];

interface Pattern {
  colours: [Colour, Colour];
  /** Even for the first colour, and odd for the second. */
  band: (x: number, y: number) => number;
}

const SIDE = 256;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, from a palette, with nothing else switched on. */
const PALETTE_FORMAT = [8, 3, 0, 0, 0];

/** No two share a shape or a colour, so nothing resembles them all. */
const PATTERNS: Pattern[] = [
  {
    colours: [
      [0, 0, 0],
      [255, 255, 255],
    ],
    band: (x, y) => (x >> 5) + (y >> 5),
  },
  {
    colours: [
      [200, 40, 40],
      [240, 170, 40],
    ],
    band: (x, y) => Math.hypot(x - 90, y - 150) >> 4,
  },
  {
    colours: [
      [30, 70, 200],
      [40, 160, 90],
    ],
    band: (x, y) => (y + 40 + 20 * Math.sin(x / 15)) >> 4,
  },
];

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const typed = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), typed, uint32(crc32(typed))]);
}

function pngOf({ colours, band }: Pattern): Buffer {
  // Each row starts with its filter type, which stays 0.
  const rows = Buffer.alloc(SIDE * (1 + SIDE));
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) rows[y * (1 + SIDE) + 1 + x] = band(x, y) & 1;
  }
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(SIDE), uint32(SIDE), Buffer.from(PALETTE_FORMAT)])),
    chunk('PLTE', Buffer.from(colours.flat())),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Pictures of nothing in particular, drawn here because the search bundles carry no sharp. */
export function probePictures(): Uint8Array[] {
  return PATTERNS.map(pngOf);
}
