import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { COLOURS } from './fake-models';

type Colour = keyof typeof COLOURS;

/** Looking up a global is slow inside Jest, and `noise` would do it for every byte. */
const { imul } = Math;

let serial = 0;

/** A PNG of one colour, or of several in equal stripes. No two have the same bytes. */
export function swatch(colours: Colour | Colour[], width = 64, height = 48) {
  const stripes = [colours].flat();
  const pixels = Buffer.alloc(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const stripe = Math.floor(((pixel % width) / width) * stripes.length);
    pixels.set(COLOURS[stripes[stripe]], pixel * 3);
  }
  pixels.writeUInt16BE(++serial);
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();
}

/** Noise hardly compresses, so a cut through the file is a cut through the picture. */
export function noise(width = 200, height = 150) {
  const pixels = Buffer.alloc(width * height * 3);
  let state = ++serial;
  for (let at = 0; at < pixels.length; at++) {
    state = (imul(state, 1664525) + 1013904223) >>> 0;
    pixels[at] = state >>> 24;
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

export async function animation(frames: number) {
  const stills = await Promise.all(
    Array.from({ length: frames }, () => noise(64, 48).png().toBuffer()),
  );
  return sharp(stills, { join: { animated: true } });
}

export function firstHalf(file: Buffer) {
  return file.subarray(0, file.length / 2);
}

/** A small PNG whose header claims this size. */
export async function claimingSize(width: number, height: number) {
  const png = await swatch('red');
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}
