import type { Region, Sharp } from 'sharp';
import type { ImageType } from '#contract/file-types';
import type { Pixels } from '../../imaging/pixels';
import type { Plan } from '../plan-variant';
import { readApng } from './read-apng';
import { encode, frame, open, openPixels, pad, toPixels, type Timing } from './steps';
import { writeApng } from './write-apng';

/** The frames, scaled and cropped, one below the other. */
interface Reel {
  pixels: Pixels;
  timing: Timing;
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

async function reelOfApng(file: Uint8Array, plan: Plan): Promise<Reel | undefined> {
  const apng = readApng(file);
  if (!apng) return undefined;
  const { timing, frames } = apng;
  const framed: Pixels[] = [];
  let framing: ((image: Sharp) => Sharp) | undefined;
  for await (const canvas of frames) {
    framing ??= await framingBy(openPixels(canvas), plan);
    framed.push(await toPixels(framing(openPixels(canvas))));
  }
  const [first] = framed;
  if (!first) return undefined;
  const data = Buffer.concat(framed.map((one) => one.data));
  return { pixels: { ...first, data, height: first.height * framed.length }, timing };
}

async function reelOfPages(file: Uint8Array, plan: Plan): Promise<Reel | undefined> {
  const pages = open(file, { animated: true });
  const { delay = [], loop = 0, orientation = 1 } = await pages.metadata();
  // sharp cannot turn an animation.
  if (orientation !== 1) return undefined;
  const framing = await framingBy(open(file), plan);
  return { pixels: await toPixels(framing(pages)), timing: { delay, loop } };
}

/** Gives nothing if only a still can be made of the file. */
export async function renderAnimation(
  file: Uint8Array,
  mime: ImageType,
  plan: Plan,
): Promise<Uint8Array | undefined> {
  const reel = await (mime === 'image/png' ? reelOfApng : reelOfPages)(file, plan);
  if (!reel) return undefined;
  const frameHeight = Math.min(plan.box.height, plan.scaled.height);
  const padded = pad(openPixels(reel.pixels, frameHeight), plan);
  if (plan.format !== 'png') return encode(padded, plan, reel.timing);
  return writeApng(await toPixels(padded), plan.box.height, reel.timing);
}
