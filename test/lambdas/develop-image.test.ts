import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import sharp from 'sharp';
import { PublicError } from '#core/base/public-error';
import { countFrames } from '#core/library/imaging/count-frames';
import { developImage } from '#core/library/imaging/develop-image';
import { drawSvg } from '#core/library/imaging/draw-svg';
import { endsProperly } from '#core/library/imaging/ends-properly';
import { animation, firstHalf, noise, swatch } from '../support/pictures';
import { pngWith } from '../support/tagged-pictures';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 15"><circle r="9"/></svg>';

const codeFor = (bytes: Uint8Array) =>
  developImage(bytes).then(
    () => 'accepted',
    (error) => error.code,
  );

describe.each(['jpeg', 'png', 'gif', 'webp', 'avif', 'tiff'] as const)('%s', (format) => {
  const make = () => noise(96, 64).toFormat(format).toBuffer();

  test('is told by its bytes', async () => {
    const { picture } = await developImage(await make());
    expect(picture).toMatchObject({
      mime: `image/${format}`,
      width: 96,
      height: 64,
      transparent: false,
    });
  });

  test('may have bytes after its end', async () => {
    expect(await codeFor(Buffer.concat([await make(), Buffer.from('a trailer')]))).toBe('accepted');
  });

  test('is refused as damaged wherever it is cut', async () => {
    const file = await make();
    const cuts = fc.integer({ min: 12, max: Math.floor(file.length * 0.9) });
    const property = fc.asyncProperty(cuts, async (cut) => {
      expect(await codeFor(file.subarray(0, cut))).toBe('DAMAGED_IMAGE');
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

test('arbitrary bytes are refused with a message, never with a crash', async () => {
  const property = fc.asyncProperty(
    fc.uint8Array({ minLength: 1, maxLength: 64 }),
    async (bytes) => {
      await expect(developImage(bytes)).rejects.toThrow(PublicError);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([{ progressive: false }, { progressive: true }])(
  'a JPEG may lack its end marker, but not its last rows: %o',
  async (options) => {
    const jpeg = await noise().jpeg(options).toBuffer();
    expect(await codeFor(jpeg.subarray(0, -2))).toBe('accepted');
    expect(await codeFor(jpeg.subarray(0, -100))).toBe('DAMAGED_IMAGE');
  },
);

test('a GIF may lack its trailer, but no more', async () => {
  const gif = await (await animation(2)).gif().toBuffer();
  expect(await codeFor(gif.subarray(0, -1))).toBe('accepted');
  expect(await codeFor(gif.subarray(0, -3))).toBe('DAMAGED_IMAGE');
});

test('a TIFF whose pixels come last, as Photoshop saves it, is refused when they are cut', async () => {
  const fields = { 256: 8, 257: 8, 258: 8, 259: 1, 262: 1, 273: 122, 277: 1, 278: 8, 279: 64 };
  const tiff = Buffer.alloc(122 + 64);
  tiff.write('II*\0\x08\0\0\0\x09', 'latin1');
  Object.entries(fields).forEach(([tag, value], n) => {
    tiff.set(new Uint8Array(Uint16Array.of(Number(tag), 3, 1, 0, value).buffer), 10 + 12 * n);
  });
  expect([await codeFor(tiff), await codeFor(tiff.subarray(0, -20))]).toEqual([
    'accepted',
    'DAMAGED_IMAGE',
  ]);
});

test('a photo taken on its side is measured and drawn upright', async () => {
  const sideways = await sharp(await swatch(['red', 'blue'], 80, 40))
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { picture, thumbnail } = await developImage(sideways);
  expect(picture).toMatchObject({ width: 40, height: 80 });
  const [red, , blue] = await sharp(thumbnail)
    .extract({ left: 20, top: 10, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(red).toBeGreaterThan(blue + 100);
});

test('a small SVG is drawn at the full size of a preview', async () => {
  const { picture, preview } = await developImage(Buffer.from(SVG));
  expect(picture).toMatchObject({ mime: 'image/svg+xml', width: 20, transparent: true });
  expect(await sharp(preview).metadata()).toMatchObject({ width: 1440, hasAlpha: true });
  expect(await codeFor(firstHalf(Buffer.from(SVG.padEnd(130))))).toBe('DAMAGED_IMAGE');
});

test('an SVG that would take minutes to draw is given up on', async () => {
  const filter = `<filter id="f">${'<feMorphology radius="400"/>'.repeat(20)}</filter>`;
  const slow = `<svg xmlns="http://www.w3.org/2000/svg" width="1440" height="1440">${filter}<rect width="100%" height="100%" filter="url(#f)"/></svg>`;
  await expect(drawSvg(Buffer.from(slow), 1440, 1)).rejects.toMatchObject({ code: 'TOO_COMPLEX' });
});

describe('frames', () => {
  const framesOf = async (file: Buffer) => (await developImage(file)).picture.frames;

  test.each([
    ['gif', 3],
    ['webp', 3],
    ['tiff', 1],
  ] as const)('three pages of %s count as %i, and must all be there', async (format, frames) => {
    const file = await (await animation(3)).toFormat(format).toBuffer();
    expect(await framesOf(file)).toBe(frames);
    expect(await codeFor(file.subarray(0, file.length * 0.9))).toBe('DAMAGED_IMAGE');
  });

  test('a PNG says how many it has', async () => {
    const [control, first] = [Buffer.alloc(8), Buffer.alloc(26)];
    control.writeUInt32BE(7);
    first.writeUInt32BE(64, 4);
    first.writeUInt32BE(48, 8);
    const png = await swatch('red');
    expect(await framesOf(png)).toBe(1);
    expect(await framesOf(pngWith(pngWith(png, 'fcTL', first), 'acTL', control))).toBe(7);
  });

  test('an AVIF sequence has as many as its track has samples', async () => {
    const still = await noise(32, 24).avif().toBuffer();
    const track = ['stsz', 'stbl', 'minf', 'mdia', 'trak', 'moov'].reduce(
      (data, type) => Buffer.concat([Buffer.of(0, 0, 0, data.length + 8), Buffer.from(type), data]),
      Buffer.from('000000000000000100000005', 'hex'),
    );
    still.write('avis', 8);
    expect(await codeFor(still)).toBe('accepted');

    // No decoder would take so bare a track.
    const sequence = Buffer.concat([still, track]);
    expect(countFrames(sequence, 'image/avif')).toBe(5);
    expect(endsProperly(sequence.subarray(0, -4), 'image/avif')).toBe(false);
  });
});

test('a very long strip gets a preview', async () => {
  const create = { width: 79, height: 36_000, channels: 3, background: 'teal' } as const;
  const { picture, preview } = await developImage(await sharp({ create }).png().toBuffer());
  expect(picture).toMatchObject({ width: 79, height: 36_000 });
  expect(await sharp(preview).metadata()).toMatchObject({ width: 3, height: 1440 });
});

test('a TIFF whose compression cannot be read is refused, not drawn black', async () => {
  const tiff = await noise().tiff({ compression: 'none' }).toBuffer();
  const zstandard = 50_000;
  tiff.writeUInt16LE(zstandard, tiff.lastIndexOf('0301030001000000', undefined, 'hex') + 8);
  await expect(developImage(tiff)).rejects.toThrow(/compression is not supported/);
});

describe('an SVG', () => {
  const svg = (size: string, content = '<circle r="9"/>') =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`;
  const utf16 = Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${SVG}`, 'utf16le');
  const entity = '<!DOCTYPE svg [<!ENTITY box "0 0 20 15">]>';

  test.each([
    ['in UTF-16', utf16, 20, 15],
    ['in big-endian UTF-16', Buffer.from(utf16).swap16(), 20, 15],
    ['after a mark and a long comment', `\ufeff<!--${'licence '.repeat(999)}-->${SVG}`, 20, 15],
    [
      'in Latin-1',
      Buffer.from(`<?xml version="1.0" encoding="iso-8859-1"?><!-- Créé -->${SVG}`, 'latin1'),
      20,
      15,
    ],
    ['with entities', entity + svg('viewBox="&box;"'), 20, 15],
    ['sized in percent', svg('width="100%" height="100%" viewBox="0 0 20 15"'), 20, 15],
    ['sized in millimetres', svg('width="210mm" height="297mm"'), 794, 1123],
    ['of any size', svg('viewBox="0 0 40000 20000"'), 40_000, 20_000],
    ['with 11 MB in an attribute', svg(`id="${'a'.repeat(11e6)}" viewBox="0 0 20 15"`), 20, 15],
  ])('%s is measured as a browser would', async (_name, file, width, height) => {
    expect((await developImage(Buffer.from(file))).picture).toMatchObject({ width, height });
  });

  test('has 96 pixels to the inch', async () => {
    const filled = svg('width="96" height="96"', '<rect width="1in" height="72pt"/>');
    expect((await sharp((await drawSvg(Buffer.from(filled), 96)).png).stats()).isOpaque).toBe(true);
  });

  test('draws an image that it holds, and none that it points to', async () => {
    const png = await swatch('red');
    const folder = await mkdtemp(join(tmpdir(), 'stillroom-svg-'));
    await writeFile(join(folder, 'red.png'), png);
    const inkOf = async (href: string) => {
      const file = svg('width="64" height="48"', `<image width="64" height="48" href="${href}"/>`);
      return (await sharp((await drawSvg(Buffer.from(file), 64)).png).stats()).channels[3].max;
    };
    const ink = [
      await inkOf(`data:image/png;base64,${png.toString('base64')}`),
      await inkOf(
        `data:image/webp;base64,${(await sharp(png).webp().toBuffer()).toString('base64')}`,
      ),
      await inkOf(`file://${folder}/red.png`),
    ];
    await rm(folder, { recursive: true });
    expect(ink).toEqual([255, 255, 0]);
  });

  test('whose entities multiply is refused', async () => {
    const levels = Array.from(
      { length: 9 },
      (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`,
    );
    const file = `<!DOCTYPE svg [<!ENTITY e0 "ha">${levels.join('')}]>${svg('id="&e9;" viewBox="0 0 9 9"')}`;
    expect(await codeFor(Buffer.from(file))).toBe('DAMAGED_IMAGE');
  });

  test('inside a web page is no image', async () => {
    expect(await codeFor(Buffer.from(`\n<!DOCTYPE html><html>${SVG}</html>`))).toBe(
      'UNSUPPORTED_TYPE',
    );
  });
});
