// Small files of the kinds that a studio delivers. Each picture is red on the left and blue on the right.
import { deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { tiffOf, type Tags } from './located';

export const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];

export function halves(width: number, height: number) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    at % width < width / 2 ? RED : BLUE,
  );
  return sharp(Buffer.from(pixels.flat()), { raw: { width, height, channels: 3 } });
}

/** Each corner's colour, clockwise from the top left, with every channel as 0, 128 or 255. */
export async function cornersOf(file: Uint8Array) {
  const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return [
    [0, 0],
    [width - 1, 0],
    [width - 1, height - 1],
    [0, height - 1],
  ].map(([x, y]) => {
    const at = (y * width + x) * channels;
    return [...data.subarray(at, at + channels)].map((value) =>
      Math.round(Math.round(value / 127.5) * 127.5),
    );
  });
}

/**
 * Node has no HEVC encoder, so pillow-heif made this: 96 × 64 in two tiles, to be turned clockwise,
 * by an "Apple" at 51° 30' 12.5" north.
 */
export const HEIC = Buffer.from(
  'AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAjhtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAA' +
    'AAAAAAAAABBpZGF0AAAAAQBgAEAAAABgaWxvYwEAAABEQAAEAAEAAQAAAAAAAAABAAAAAAAAAAgAAgAAAAAAAAJcAAEA' +
    'AAAAAAAAbQADAAAAAAAAAskAAQAAAAAAAAAeAAQAAAAAAAAC5wABAAAAAAAAAKgAAABiaWluZgAAAAAABAAAABVpbmZl' +
    'AgAAAAABAABncmlkAAAAABVpbmZlAgAAAQACAABodmMxAAAAABVpbmZlAgAAAQADAABodmMxAAAAABVpbmZlAgAAAQAE' +
    'AABFeGlmAAAAAA5waXRtAAAAAAABAAABAWlwcnAAAADUaXBjbwAAABRpc3BlAAAAAAAAAGAAAABAAAAAeGh2Y0MBA3AA' +
    'AACQAAAAAAAe8AD8/fj4AAAPA2AAAQAYQAEMAf//A3AAAAMAkAAAAwAAAwAeugJAYQABACtCAQEDcAAAAwCQAAADAAAD' +
    'AB6gIIEFlupJKa5uAhoMCAAAAwDIAAADAAhAYgABAAdEAcFysCJAAAAAE2NvbHJuY2x4AAEADQAGgAAAABRpc3BlAAAA' +
    'AAAAAEAAAABAAAAAEHBpeGkAAAAAAwgICAAAAAlpcm90AwAAACVpcG1hAAAAAAAAAAMAAQQBhQOGAAIEggMEBQADBIID' +
    'BAUAAAAqaXJlZgAAAAAAAAAQZGltZwABAAIAAgADAAAADmNkc2MABAABAAEAAAE7bWRhdAAAAGkoAa8J4ONIm1Ef//3o' +
    'vv//bmPQ/1rVgeZPP/7xmiv8PO4/9ktNhMuHyWTlfzo7r03tJ80UsKIPyfEOsJo7nyk4eVdpJ3NWjyzNpvWd5K3lSKnV' +
    'idhy9bexrDkqT6avrJ/zsYElZBbt78AAAAAaKAGvCeAhOXVf//6sd+9/xgM//7QWnQcw9fgAAAAGRXhpZgAATU0AKgAA' +
    'AAgAAwEPAAIAAAAGAAAAMgESAAMAAAABAAYAAIglAAQAAAABAAAAOAAAAABBcHBsZQAABAABAAIAAAACTgAAAAACAAUA' +
    'AAADAAAAbgADAAIAAAACRQAAAAAEAAUAAAADAAAAhgAAAAAAAAAzAAAAAQAAAB4AAAABAAAAGQAAAAIAAAABAAAAAQAA' +
    'AAIAAAABAAAAAwAAAAE=',
  'base64',
);

const bigEndian = (value: number, bytes: number) =>
  Buffer.from(new BigInt64Array([BigInt(value)]).buffer, 0, bytes).reverse();
const counted = (data: Buffer, bytes = 4) => Buffer.concat([bigEndian(data.length, bytes), data]);

/** Two pixels in a row, whose samples are given channel by channel. */
export function psdOf(
  planes: number[][],
  { mode = 3, layers = 0, large = false, packed = false, resources = {}, depth = 8 } = {},
) {
  const blocks = Object.entries<Buffer>(resources).flatMap(([id, data]) => [
    Buffer.from('8BIM'),
    bigEndian(Number(id), 2),
    Buffer.alloc(2),
    counted(data),
    Buffer.alloc(data.length % 2),
  ]);
  const word = large ? 8 : 4;
  const rows = planes.map((plane) => Buffer.from(packed ? [1, ...plane] : plane));
  return Buffer.concat([
    Buffer.from('8BPS'),
    bigEndian(large ? 2 : 1, 2),
    Buffer.alloc(6),
    ...[
      [planes.length, 2],
      [1, 4],
      [2, 4],
      [depth, 2],
      [mode, 2],
      [0, 4],
    ].map(([value, bytes]) => bigEndian(value, bytes)),
    counted(Buffer.concat(blocks)),
    counted(counted(bigEndian(layers, 2), word), word),
    bigEndian(Number(packed), 2),
    ...(packed ? rows.map(({ length }) => bigEndian(length, word / 2)) : []),
    ...rows,
  ]);
}

export const RGB_PLANES = [
  [255, 0],
  [0, 0],
  [0, 255],
];

/** A page of 144 × 72 points for each text. `carried` is a further stream: its entries, and its data. */
export function pdfOf(
  texts: string[],
  { trailer = '', carried = ['', Buffer.of()] as [string, Buffer] } = {},
) {
  const stream = (entries: string, data: Buffer) =>
    `<<${entries}/Length ${data.length}>>stream\n${data.toString('latin1')}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R/Metadata 3 0 R>>',
    `<</Type/Pages/Count ${texts.length}/Kids[${texts.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    stream(...carried),
    ...texts.flatMap((text, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 144 72]/Contents ${5 + 2 * at} 0 R` +
        '/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>',
      stream(
        '/Filter/FlateDecode',
        deflateSync(
          `1 0 0 rg 0 0 72 72 re f 0 0 1 rg 72 0 72 72 re f BT /F 2 Tf 9 36 Td (${text}) Tj ET`,
        ),
      ),
    ]),
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, at) => {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + end, 'latin1');
}

/** A sensor of 96 × 64 that LibRaw cannot read, below a first page that is a JPEG of this width. */
export async function rawOf(previewWidth: number, tags: Tags = {}) {
  const jpeg = await halves(previewWidth, (previewWidth * 2) / 3)
    .jpeg()
    .toBuffer();
  const sensor = { 256: 96, 257: 64, 259: 9999, 262: 32803, 273: Buffer.alloc(64, 7), 279: 64 };
  const page = {
    254: 1,
    256: previewWidth,
    257: (previewWidth * 2) / 3,
    259: 7,
    262: 6,
    273: jpeg,
    279: jpeg.length,
  };
  return tiffOf([{ ...page, 330: sensor, ...tags }]);
}

export const DNG: Tags = { 50706: 0x0401 };
