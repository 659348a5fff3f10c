import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { afterAll, describe, expect, test } from '@jest/globals';
import { samePicture } from '#core/features/duplicates/same-picture';
import { Room } from '#core/library/imaging/converting/conversion';
import { convertFile } from '#core/library/imaging/converting/convert-file';
import { convertedType } from '#core/library/imaging/converting/converted-type';
import { convertTiff } from '#core/library/imaging/converting/large-tiff';
import { scanPdf } from '#core/library/imaging/converting/pdf-streams';
import { developFile } from '#core/library/imaging/develop-file';
import { sharp } from '#core/library/imaging/sharp';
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

  test("of 32 bits has its profile's primaries", async () => {
    const { icc } = await sharp(
      await halves(8, 8).withIccProfile('p3').png().toBuffer(),
    ).metadata();
    // sRGB's red, in linear Display P3.
    const planes = [0.8225, 0.0332, 0.0171].map((light) => [
      ...Buffer.from(Float32Array.of(light, light).buffer).swap32(),
    ]);
    const { full } = await develop(psdOf(planes, { depth: 32, resources: { 1039: icc } }));
    const [red, green, blue] = await sharp(full).raw().toBuffer();
    expect(Math.max(255 - red, green, blue)).toBeLessThan(6);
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

test('PDFs with one first page are copies only if the rest agrees', async () => {
  const { picture, thumbnail } = await develop(pdfOf(['Catalogue 2027', 'b']));
  const others = [{}, { pages: 3 }, { text: 'Katalog' }].map((facts) =>
    samePicture({ picture, thumbnail }, { picture: { ...picture, ...facts }, thumbnail }),
  );
  expect(await Promise.all(others)).toEqual([true, false, false]);
});

test('a 16-bit TIFF without a profile is taken for sRGB', async () => {
  const create = { width: 8, height: 8, channels: 3 as const, background: '#c83c3c' };
  const tiff = await sharp({ create })
    .toColourspace('rgb16')
    .tiff({ compression: 'none' })
    .toBuffer();
  const { full } = await convertTiff(tiff, new Room({ file: 0, memory: 1e9, mostMemory: 1e9 }));
  expect([...(await sharp(full).raw().toBuffer()).subarray(0, 3)]).toEqual([200, 60, 60]);
});

const KEY = `<${'ab'.repeat(32)}>`;
const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${KEY}/U${KEY}>>`;
const GERMAN = 'Dies ist eine Adobe Illustrator-Datei, die ohne PDF-Inhalt gespeichert wurde. ';
const NO_CONTENT = 'This is an Adobe Illustrator File that was saved without PDF Content.';

test.each([
  [/needs a password.*Save a copy/, () => pdfOf(['a'], { trailer: LOCK })],
  [/Create PDF Compatible File/, () => pdfOf([NO_CONTENT])],
  [/Create PDF Compatible File/, () => pdfOf([GERMAN.repeat(3)], { trailer: '/AIPrivateData1 1' })],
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

  async function run(name: string, source: string, seconds = 60) {
    const program = join(await folder, `${name}.cjs`);
    await writeFile(program, source);
    return convertFile(HEIC, { memory: 1e9, mostMemory: 1e9 }, { program, seconds });
  }

  const advice = String.raw`fs = require("fs"); fs.writeSync(4, '\n{"skipSensor":true}');`;
  test.each([
    ['crashes', `${advice} throw 1`, 60, { ending: 'crash', skipSensor: true }],
    ['is killed', 'process.kill(process.pid, "SIGKILL")', 60, { ending: 'kill' }],
    ['hangs', 'for (;;);', 0.2, { ending: 'timeout' }],
  ])('that %s', async (name, source, seconds, result) => {
    expect(await run(name, source, seconds)).toEqual(result);
  });

  test('that is stopped with the server says nothing of the file', async () => {
    await expect(run('stopped', 'process.kill(process.pid); for (;;);')).rejects.toThrow('SIGTERM');
  });

  test('says how much memory it lacks', async () => {
    const { memory } = await convertFile(psdOf(RGB_PLANES), { memory: 1e6, mostMemory: 1e9 });
    expect(Math.round(memory / 1e6)).toBe(130);
  });
});
