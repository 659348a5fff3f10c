import type { Picture } from '#core/library/imaging/picture';
import { BACKDROPS, planesOf, type Backdrop } from './decode-planes';
import { pyramid, valueAt, type Plane } from './planes';

export interface Shown {
  picture: Pick<
    Picture,
    'width' | 'height' | 'transparent' | 'frames' | 'pages' | 'text' | 'moreWords'
  >;
  thumbnail: Uint8Array;
}

const FINEST_GRID = 256;
/** A 16:9 picture that was squashed into a square is still a copy. */
const MOST_STRETCH = 1.8;

/**
 * How far apart two copies may be at any one spot, out of 255: on the finest grid, then on each of
 * its halvings. Compression's errors are strong and cancel out; a new colour is weak and does not.
 */
const TOLERANCE = {
  small: { luma: [70, 38, 15, 8, 5], chroma: [75, 30, 12, 6.5, 4.5] },
  large: { luma: [24, 16, 10, 6, 4], chroma: [60, 24, 10, 5, 3.5] },
};
/** From this side up, making the thumbnail has already averaged much of the error away. */
const LARGE_SIDE = 1000;

/** The nearest length that can be halved four times, leaving no sliver of a cell at the edge. */
function halvable(length: number): number {
  return 16 * Math.max(1, Math.round(length / 16));
}

function slopeAt(plane: Plane, x: number, y: number): number {
  const here = valueAt(plane, x, y);
  const step = (dx: number, dy: number): number => Math.abs(valueAt(plane, x + dx, y + dy) - here);
  return Math.max(step(-1, 0), step(1, 0), step(0, -1), step(0, 1));
}

/** Resizing moves an edge by up to `drift` cells, so an edge that both have may differ by more. */
function agree(a: Plane, b: Plane, tolerance: number, drift: number): boolean {
  return a.values.every((value, at) => {
    const excess = Math.abs(value - (b.values[at] ?? 0)) - tolerance;
    if (excess <= 0) return true;
    const [x, y] = [at % a.width, Math.floor(at / a.width)];
    return excess <= drift * Math.min(slopeAt(a, x, y), slopeAt(b, x, y));
  });
}

function agreeAtEveryScale(a: Plane, b: Plane, tolerances: number[]): boolean {
  const theirs = pyramid(b, tolerances.length);
  return pyramid(a, tolerances.length).every((ours, level) =>
    agree(ours, theirs[level] ?? b, tolerances[level] ?? 0, 2 ** -level),
  );
}

async function lookAlike(a: Shown, b: Shown, backdrop: Backdrop): Promise<boolean> {
  const width = Math.min(a.picture.width, b.picture.width);
  const height = Math.min(a.picture.height, b.picture.height);
  const side = Math.max(width, height);
  const scale = Math.min(0.5, FINEST_GRID / side);
  const grid = { width: halvable(width * scale), height: halvable(height * scale) };
  const { luma, chroma } = side >= LARGE_SIDE ? TOLERANCE.large : TOLERANCE.small;

  const ours = await planesOf(a.thumbnail, grid, backdrop);
  const theirs = await planesOf(b.thumbnail, grid, backdrop);
  return (
    agreeAtEveryScale(ours[0], theirs[0], luma) &&
    agreeAtEveryScale(ours[1], theirs[1], chroma) &&
    agreeAtEveryScale(ours[2], theirs[2], chroma)
  );
}

/** A thumbnail shows neither a PDF's later pages nor its small print. */
function areOtherDocuments({ picture: a }: Shown, { picture: b }: Shown): boolean {
  if ((a.pages ?? 1) !== (b.pages ?? 1)) return true;
  return Boolean(a.pages && b.pages) && (a.text !== b.text || a.moreWords !== b.moreWords);
}

/** Whether resizing and compression explain every difference between two pictures. */
export async function samePicture(a: Shown, b: Shown): Promise<boolean> {
  const stretch = (a.picture.width * b.picture.height) / (a.picture.height * b.picture.width);
  if (Math.max(stretch, 1 / stretch) > MOST_STRETCH) return false;
  if (a.picture.frames !== b.picture.frames || areOtherDocuments(a, b)) return false;

  const transparent = [a, b].filter(({ picture }) => picture.transparent).length;
  if (transparent === 0) return lookAlike(a, b, 'white');
  const verdicts = await Promise.all(BACKDROPS.map((backdrop) => lookAlike(a, b, backdrop)));
  // One backdrop would hide whatever has its colour, which matters unless one of them has lost it.
  return transparent === 2 ? verdicts.every(Boolean) : verdicts.some(Boolean);
}
