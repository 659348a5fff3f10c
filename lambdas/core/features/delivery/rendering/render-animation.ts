import type { Region, Sharp } from 'sharp';
import type { ImageType } from '#contract/file-types';
import { ASK_FOR_A_STILL } from '#contract/variant-formats';
import { PublicError } from '#core/base/public-error';
import { withStatedProfile } from '#core/library/imaging/color/stated-profile';
import { damagedImage } from '#core/library/imaging/image-errors';
import type { Pixels } from '#core/library/imaging/pixels';
import type { Plan } from '../plan-variant';
import { readApng } from './read-apng';
import { encode, frame, open, openPixels, pad, toPixels, type Timing } from './steps';
import { writeApng } from './write-apng';

/** The frames, scaled and cropped, one below the other. */
interface Reel {
  pixels: Pixels;
  timing: Timing;
}

function cannotMove(what: string): PublicError {
  return new PublicError('TOO_COMPLEX', `${what} has no variants that move. ${ASK_FOR_A_STILL}`);
}

/** The first frame chooses the crop for all of them, or the picture would wander. */
async function framingBy(first: Sharp, plan: Plan): Promise<(image: Sharp) => Sharp> {
  if (plan.framing !== 'cropped') return (image) => frame(image, plan);
  const { box, scaled } = plan;
  const { info } = await frame(first, plan).raw().toBuffer({ resolveWithObject: true });
  const crop: Region = {
    ...box,
    left: Math.min(Math.abs(info.cropOffsetLeft ?? 0), scaled.width - box.width),
    top: Math.min(Math.abs(info.cropOffsetTop ?? 0), scaled.height - box.height),
  };
  return (image) => image.resize({ ...scaled, fit: 'fill' }).extract(crop);
}

async function reelOfApng(file: Uint8Array, plan: Plan): Promise<Reel> {
  const png = Buffer.from(file.buffer, file.byteOffset, file.length);
  const apng = readApng(withStatedProfile(png) ?? png);
  if (!apng) throw cannotMove('An APNG of so many chunks');
  const { timing, frames } = apng;
  const framed: Pixels[] = [];
  let framing: ((image: Sharp) => Sharp) | undefined;
  for await (const canvas of frames) {
    framing ??= await framingBy(openPixels(canvas), plan);
    framed.push(await toPixels(framing(openPixels(canvas))));
  }
  const [first] = framed;
  if (!first) throw damagedImage();
  const data = Buffer.concat(framed.map((one) => one.data));
  return { pixels: { ...first, data, height: first.height * framed.length }, timing };
}

async function reelOfPages(file: Uint8Array, plan: Plan): Promise<Reel> {
  const pages = open(file, { animated: true });
  const { delay = [], loop = 0, orientation = 1 } = await pages.metadata();
  // sharp cannot turn an animation.
  if (orientation !== 1) throw cannotMove('An animation that is turned by its EXIF');
  const framing = await framingBy(open(file), plan);
  return { pixels: await toPixels(framing(pages)), timing: { delay, loop } };
}

export async function renderAnimation(
  file: Uint8Array,
  mime: ImageType,
  plan: Plan,
): Promise<Uint8Array> {
  const reel = await (mime === 'image/png' ? reelOfApng : reelOfPages)(file, plan);
  const frameHeight = Math.min(plan.box.height, plan.scaled.height);
  const padded = pad(openPixels(reel.pixels, frameHeight), plan);
  if (plan.format !== 'png') return encode(padded, plan, reel.timing);
  return writeApng(await toPixels(padded), plan.box.height, reel.timing);
}
