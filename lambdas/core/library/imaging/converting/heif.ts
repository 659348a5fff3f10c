import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { endsProperly } from '../ends-properly';
import { damagedImage } from '../image-errors';
import { createCanvas } from './canvas';
import { convertToSrgb } from './coded-colour';
import type { Conversion, Room } from './conversion';
import { compiledLibheif, HeifImage, type Tile, type Tiling, type Transform } from './libheif';

const MOST_THREADS = 4;
/** A thread with its own copy of the decoder, and what that holds for each pixel of a tile. */
const [THREAD_BYTES, TILE_PIXEL_BYTES] = [40e6, 12];
/** Below this, a thread takes longer to start than it saves. */
const THREAD_PIXELS = 2e6;

/** A stored pixel at (x, y) is shown at origin + x · across + y · down. */
interface Placement {
  width: number;
  height: number;
  origin: Point;
  across: Point;
  down: Point;
}
type Point = [x: number, y: number];

/** What threads share. `next` counts the tiles that have been taken. */
export interface TileWork {
  file: Uint8Array;
  compiled: object;
  tiling: Tiling;
  placement: Placement;
  pixels: Uint8Array;
  channels: number;
  next: Int32Array;
}

function transformed(before: Placement, transform: Transform): Placement {
  const { width, height } = before;
  function moved(size: Point, turn: (point: Point) => Point, [left, top]: Point): Placement {
    const [x, y] = turn(before.origin);
    const steps = { across: turn(before.across), down: turn(before.down) };
    return { width: size[0], height: size[1], origin: [x + left, y + top], ...steps };
  }

  if ('crop' in transform) {
    const [left = 0, top = 0, right = 0, bottom = 0] = transform.crop(width, height);
    return moved([width - left - right, height - top - bottom], (point) => point, [-left, -top]);
  }
  if ('mirror' in transform) {
    return transform.mirror === 'leftToRight'
      ? moved([width, height], ([x, y]) => [-x, y], [width - 1, 0])
      : moved([width, height], ([x, y]) => [x, -y], [0, height - 1]);
  }
  if (transform.anticlockwise <= 0) return before;
  const turned = moved([height, width], ([x, y]) => [y, -x], [0, width - 1]);
  return transformed(turned, { anticlockwise: transform.anticlockwise - 90 });
}

function draw(work: TileWork, tile: Tile, left: number, top: number): void {
  const { pixels, channels, tiling } = work;
  const { width, height, origin, across, down } = work.placement;
  const [stepX, stepY] = across;
  const { data, stride } = tile;
  const columns = Math.min(tile.width, tiling.width - left);
  for (let row = 0; row < Math.min(tile.height, tiling.height - top); row++) {
    let x = origin[0] + left * stepX + (top + row) * down[0];
    let y = origin[1] + left * stepY + (top + row) * down[1];
    const end = row * stride + columns * channels;
    for (let from = row * stride; from < end; from += channels, x += stepX, y += stepY) {
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const to = (y * width + x) * channels;
      pixels[to] = data[from] ?? 0;
      pixels[to + 1] = data[from + 1] ?? 0;
      pixels[to + 2] = data[from + 2] ?? 0;
      if (channels === 4) pixels[to + 3] = data[from + 3] ?? 0;
    }
  }
}

/** Takes tiles until none is left. */
function drawTiles(image: HeifImage, work: TileWork): void {
  const { columns, rows, tileWidth, tileHeight } = work.tiling;
  const count = columns * rows;
  for (let at = Atomics.add(work.next, 0, 1); at < count; at = Atomics.add(work.next, 0, 1)) {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    image.withTile(count > 1 ? [column, row] : undefined, (tile) =>
      draw(work, tile, column * tileWidth, row * tileHeight),
    );
  }
}

export function helpWithTiles(work: TileWork): void {
  drawTiles(new HeifImage(work.file, work.compiled), work);
}

/**
 * A phone's picture is a grid of tiles. Decoding them one by one holds only the result in memory,
 * and lets several threads share the work.
 */
export async function convertHeif(file: Buffer, room: Room): Promise<Conversion> {
  if (!endsProperly(file, 'image/avif')) throw damagedImage();
  const compiled = compiledLibheif();
  const image = new HeifImage(file, compiled);
  const { tiling, alpha, profile, codedColour } = image;
  const { columns, rows, tileWidth, tileHeight, width, height } = tiling;
  const stored: Placement = { width, height, origin: [0, 0], across: [1, 0], down: [0, 1] };
  const placement = image.transforms.reduce(transformed, stored);
  if (Math.min(placement.width, placement.height) < 1) throw damagedImage();

  const worthwhile = Math.ceil((width * height) / THREAD_PIXELS);
  const threads = Math.min(availableParallelism(), MOST_THREADS, columns * rows, worthwhile);
  const threadBytes = THREAD_BYTES + 2 * file.length + TILE_PIXEL_BYTES * tileWidth * tileHeight;
  const format = { ...placement, model: 'rgb', alpha, profile } as const;
  const canvas = createCanvas(format, room, threads * threadBytes);

  const next = new Int32Array(new SharedArrayBuffer(4));
  const { pixels, channels } = canvas;
  const work: TileWork = { file, compiled, tiling, placement, pixels, channels, next };
  const helpers = Array.from({ length: threads - 1 }, () =>
    once(new Worker(process.argv[1] ?? '', { workerData: work }), 'exit'),
  );
  const { encodeCanvas } = await import('./encode-full');
  drawTiles(image, work);
  await Promise.all(helpers).catch(() => Promise.reject(damagedImage()));

  if (!profile && codedColour) convertToSrgb(canvas, codedColour);
  return { full: await encodeCanvas(canvas, !alpha) };
}
