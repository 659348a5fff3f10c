import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { afterAll, describe, expect, test } from '@jest/globals';
import { convertFile } from '#core/library/imaging/converting/convert-file';
import { convertedType } from '#core/library/imaging/converting/converted-type';
import { scanPdf } from '#core/library/imaging/converting/pdf-streams';
import { developFile } from '#core/library/imaging/develop-file';
import { temporaryFolder } from '../support/host';
import { GPS, located, PAGE, PLACE, tiffOf } from '../support/located';
import { firstHalf } from '../support/pictures';
import {
  BLUE,
  cornersOf,
  DNG,
  halves,
  HEIC,
  pdfOf,
  psdOf,
  rawOf,
  RED,
  RGB_PLANES,
} from '../support/studio-files';
import { xmp } from '../support/tagged-pictures';

const develop = (file: Buffer, mostBytes?: number) => developFile('w', file, { mostBytes });
const text = (words: string) => Buffer.from(words, 'latin1');

test.each([
  ['image/heic', () => HEIC],
  ['image/heif', () => text('\0\0\0\x18ftypmif1\0\0\0\0mif1heic')],
  ['image/x-canon-cr3', () => text('\0\0\0\x18ftypcrx ')],
  ['image/x-canon-cr2', () => text('II*\0\x10\0\0\0CR\x02\0')],
  ['image/x-fuji-raf', () => text('FUJIFILMCCD-RAW 0201')],
  ['image/x-olympus-orf', () => text('IIRO\x08\0\0\0')],
  ['image/x-panasonic-rw2', () => text('IIU\0\x18\0\0\0')],
  ['image/x-adobe-dng', () => rawOf(24, { ...DNG, 271: text('NIKON\0') })],
  ['image/x-nikon-nef', () => rawOf(24, { 271: text('NIKON CORPORATION\0') })],
  ['image/x-sony-arw', () => rawOf(24, { 271: text('SONY\0') })],
  ['application/pdf', () => text('Content-Type: x\r\n\r\n%PDF-1.4')],
  [undefined, () => tiffOf([{ ...PAGE, 271: text('NIKON CORPORATION\0') }])],
  [undefined, () => text('<svg><text>%PDF-1.4</text></svg>')],
  [undefined, () => text('\0\0\0\x18ftypmif1\0\0\0\0mif1avif')],
])('the bytes tell %s (%#)', async (type, make) => {
  expect(convertedType(await make())).toBe(type);
});

describe('a Photoshop file', () => {
  test.each([
    ['a packed PSB', psdOf(RGB_PLANES, { large: true, packed: true }), [RED, BLUE]],
    [
      'Lab',
      psdOf(
        [
          [138, 75],
          [209, 196],
          [198, 16],
        ],
        { mode: 9 },
      ),
      [RED, BLUE],
    ],
    ['a saved selection', psdOf([...RGB_PLANES, [0, 0]], { layers: 1 }), [RED, BLUE]],
    [
      'transparency',
      psdOf(
        [
          [255, 0],
          [127, 0],
          [127, 255],
          [128, 255],
        ],
        { layers: -1 },
      ),
      [
        [...RED, 128],
        [...BLUE, 255],
      ],
    ],
  ])('is drawn rightly: %s', async (_name, file, colours) => {
    expect((await cornersOf((await develop(file)).full)).slice(0, 2)).toEqual(colours);
  });

  test('gives its XMP, IPTC and EXIF', async () => {
    const { picture, embedded } = await develop(
      psdOf(RGB_PLANES, {
        resources: {
          1028: text('\x1c\x02\x05\0\x03Old\x1c\x02\x74\0\x03Zoe'),
          1058: tiffOf([{ 256: 2, 34853: GPS }]),
          1060: Buffer.from(xmp({ 'dc:title': 'Harbour' })),
        },
      }),
    );
    expect(embedded).toEqual({ title: 'Harbour', copyright: 'Zoe' });
    expect(picture).toMatchObject({ hasGps: true, located: true });
  });
});

test.each([
  [96, 6, [RED, RED, BLUE, BLUE], { width: 64, height: 96 }],
  [96, 5, [RED, RED, BLUE, BLUE], { width: 64, height: 96 }],
  [24, 3, [BLUE, RED, RED, BLUE], { width: 24, height: 16, previewOnly: true }],
])(
  'a RAW file with a JPEG %i wide and orientation %i',
  async (width, orientation, corners, facts) => {
    const { picture, full } = await develop(await rawOf(width, { ...DNG, 274: orientation }));
    expect({ previewOnly: undefined, ...picture }).toMatchObject({
      previewOnly: undefined,
      ...facts,
    });
    expect(await cornersOf(full)).toEqual(corners);
  },
);

test('a PDF has a location if a photograph or XMP in it has, and not for naming a place', async () => {
  const carrying = (entries: string, data: Buffer) =>
    scanPdf(pdfOf([`Latitude 51 in ${PLACE}`], { carried: [entries, data] }));
  const photo = '/Subtype/Image/Filter[/FlateDecode/DCTDecode]';
  expect(carrying(photo, deflateSync(await halves(8, 8).jpeg().toBuffer())).located).toBe(false);
  expect(carrying(photo, deflateSync(await located().jpeg().toBuffer())).located).toBe(true);
  const packet = Buffer.from(xmp({ 'photoshop:City': PLACE }));
  expect(carrying('/Type/Metadata/Subtype/XML/Filter/FlateDecode', deflateSync(packet))).toEqual({
    xmp: packet,
    located: true,
  });
});

const KEY = `<${'ab'.repeat(32)}>`;
const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${KEY}/U${KEY}>>`;
const NO_CONTENT = 'This is an Adobe Illustrator File that was saved without PDF Content.';

test.each([
  [/needs a password.*Save a copy/, () => pdfOf(['a'], { trailer: LOCK })],
  [/Create PDF Compatible File/, () => pdfOf([NO_CONTENT])],
  [/PostScript.*Save it as PDF/, () => text('%!PS-Adobe-3.0')],
  [
    /Maximize Compatibility/,
    () => psdOf(RGB_PLANES, { layers: 1, resources: { 1057: Buffer.of(0, 0, 0, 1, 0) } }),
  ],
  [/not supported. Convert the file to DNG/, () => rawOf(24, { 271: text('PENTAX\0') })],
  [/truncated/, () => psdOf(RGB_PLANES).subarray(0, -1)],
  [/truncated/, () => HEIC.subarray(0, -20)],
  [/truncated/, () => firstHalf(text('%PDF-1.4\n1 0 obj <<>> endobj'))],
  [/truncated/, () => rawOf(96, { ...DNG, 279: 1e6 })],
])('is refused with %s (%#)', async (reason, make) => {
  await expect(develop(await make())).rejects.toThrow(reason);
});

test('a file that needs more memory than there is is refused', async () => {
  const poster = text(pdfOf(['a']).toString('latin1').replace('144 72]', '999 999]'));
  await expect(develop(poster, 180e6)).rejects.toThrow(/more than 180 MB of memory/);
});

describe("a decoder's process", () => {
  const folder = temporaryFolder();
  afterAll(async () => rm(await folder, { recursive: true }));

  test.each([
    ['crashes', 'process.kill(process.pid, "SIGKILL")', 60, { code: 'DAMAGED_IMAGE' }],
    ['hangs', 'for (;;);', 0.2, { code: 'TOO_COMPLEX' }],
    [
      'is stopped with the server',
      'process.kill(process.pid); for (;;);',
      60,
      { message: 'The decoder was sent SIGTERM' },
    ],
  ])('that %s', async (name, source, seconds, error) => {
    const program = join(await folder, `${name}.cjs`);
    await writeFile(program, source);
    const memory = { memory: 1e9, mostMemory: 1e9 };
    await expect(convertFile(HEIC, memory, { program, seconds })).rejects.toMatchObject(error);
  });
});
