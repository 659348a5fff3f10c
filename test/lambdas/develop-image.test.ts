import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import sharp from 'sharp';
import { developImage } from '#core/imaging/develop-image';
import { drawSvg } from '#core/imaging/draw-svg';
import { PublicError } from '#core/public-error';
import { firstHalf, noise, swatch } from '../support/pictures';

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

test('a JPEG may lack its end marker, or run on past it', async () => {
  const jpeg = await noise().jpeg().toBuffer();
  expect(await codeFor(jpeg.subarray(0, -2))).toBe('accepted');
  expect(await codeFor(Buffer.concat([jpeg, Buffer.from('trailer')]))).toBe('accepted');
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

test('HEIC is refused by name, with advice', async () => {
  const start = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
  await expect(developImage(start)).rejects.toThrow(/HEIC.*Export the photo as JPEG/);
});
