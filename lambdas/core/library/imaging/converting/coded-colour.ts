// Colours that no profile describes: a HEIF's, named by ITU-T H.273's numbers, and Photoshop's Lab.
import type { Canvas } from './canvas';

type Matrix = [number, number, number, number, number, number, number, number, number];

/** From linear BT.2020, and from linear Display P3. */
const TO_SRGB: Partial<Record<number, Matrix>> = {
  9: [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187],
  12: [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0983],
};
const SAME: Matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1];
/** From XYZ, to linear sRGB's red, green and blue. */
const FROM_D50 = [
  [3.13386, -1.61687, -0.49061],
  [-0.97877, 1.91614, 0.03345],
  [0.07195, -0.22899, 1.40524],
] as const;
const ICC_HEADER_BYTES = 128;

/** In cd/m², as BT.2408 has it. */
const PAPER_WHITE = 203;
/** Light above this is squeezed into what is left below white. */
const KNEE = 0.7;
const STEPS = 4095;

function pqLight(signal: number): number {
  const power = signal ** (1 / 78.84375);
  const light = (Math.max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** (16384 / 2610);
  return (10_000 * light) / PAPER_WHITE;
}

/** On a screen of 1,000 cd/m². */
function hlgLight(signal: number): number {
  const scene =
    signal <= 0.5
      ? signal ** 2 / 3
      : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return (1000 * scene ** 1.2) / PAPER_WHITE;
}

const HDR_LIGHT: Partial<Record<number, (signal: number) => number>> = {
  16: pqLight,
  18: hlgLight,
};

const rolledOff = (light: number): number =>
  light <= KNEE ? light : KNEE + (1 - KNEE) * Math.tanh((light - KNEE) / (1 - KNEE) / 2);

const srgbLight = (signal: number): number =>
  signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4;

const SRGB_BYTES = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, step) => {
  const light = step / STEPS;
  return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
});

/** Of linear light, where 1 is white. */
export function srgbByte(light: number): number {
  return SRGB_BYTES[Math.round(Math.min(Math.max(light, 0), 1) * STEPS)] ?? 0;
}

export function convertToSrgb(
  canvas: Canvas,
  { primaries, transfer }: { primaries: number; transfer: number },
): void {
  const [matrix, hdr] = [TO_SRGB[primaries], HDR_LIGHT[transfer]];
  if (matrix ?? hdr) transform(canvas, matrix ?? SAME, hdr);
}

/** For pixels that have sRGB's curve, and this profile's primaries. */
export function convertPrimaries(canvas: Canvas, profile: Buffer): void {
  const columns = ['rXYZ', 'gXYZ', 'bXYZ'].flatMap((tag) => {
    const entry = profile.indexOf(tag, ICC_HEADER_BYTES);
    const at = entry < 0 ? Infinity : profile.readUInt32BE(entry + 4);
    if (at + 20 > profile.length) return [];
    const [x = 0, y = 0, z = 0] = [8, 12, 16].map(
      (step) => profile.readInt32BE(at + step) / 65_536,
    );
    return [FROM_D50.map(([ofX, ofY, ofZ]) => ofX * x + ofY * y + ofZ * z)];
  });
  if (columns.length < 3) return;
  transform(canvas, [0, 1, 2].flatMap((row) => columns.map((column) => column[row])) as Matrix);
}

function transform(
  { pixels, channels }: Canvas,
  matrix: Matrix,
  hdr?: (signal: number) => number,
): void {
  const lights = Float32Array.from({ length: 256 }, (_, byte) =>
    hdr ? rolledOff(hdr(byte / 255)) : srgbLight(byte / 255),
  );
  const [rr, rg, rb, gr, gg, gb, br, bg, bb] = matrix;
  for (let at = 0; at < pixels.length; at += channels) {
    const red = lights[pixels[at] ?? 0] ?? 0;
    const green = lights[pixels[at + 1] ?? 0] ?? 0;
    const blue = lights[pixels[at + 2] ?? 0] ?? 0;
    pixels[at] = srgbByte(rr * red + rg * green + rb * blue);
    pixels[at + 1] = srgbByte(gr * red + gg * green + gb * blue);
    pixels[at + 2] = srgbByte(br * red + bg * green + bb * blue);
  }
}

const labLight = (root: number): number =>
  root > 6 / 29 ? root ** 3 : (108 / 841) * (root - 4 / 29);

/** Photoshop's Lab is relative to D50, and has 128 for an a or b of nought. */
export function convertFromLab({ pixels, channels }: Canvas): void {
  const [red, green, blue] = FROM_D50;
  for (let at = 0; at < pixels.length; at += channels) {
    const root = ((pixels[at] ?? 0) / 2.55 + 16) / 116;
    const x = 0.96422 * labLight(root + ((pixels[at + 1] ?? 0) - 128) / 500);
    const y = labLight(root);
    const z = 0.82521 * labLight(root - ((pixels[at + 2] ?? 0) - 128) / 200);
    pixels[at] = srgbByte(red[0] * x + red[1] * y + red[2] * z);
    pixels[at + 1] = srgbByte(green[0] * x + green[1] * y + green[2] * z);
    pixels[at + 2] = srgbByte(blue[0] * x + blue[1] * y + blue[2] * z);
  }
}
