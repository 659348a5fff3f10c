import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { inSet } from './rig/data-sets';
import { percentile, report, timed } from './rig/report';
import { withServer, type Server } from './rig/server';

/** From iPhones, each of 4,032 × 3,024 pixels. */
const PHOTOS = ['arrow.heic', 'IMG_1034.heic', 'IMG_2682.heic'];
const ROUNDS = 3;
const POLL_MS = 15;

interface BareImage {
  get_width(): number;
  get_height(): number;
  display(target: object, done: (result: object | null) => void): void;
  free(): void;
}

const libheif = createRequire(import.meta.url)('libheif-js/wasm-bundle') as {
  HeifDecoder: new () => { decode(file: Uint8Array): BareImage[] };
};

/** To pixels in memory, as the library's own example does it. */
async function decodeBare(file: Buffer): Promise<void> {
  const [image] = new libheif.HeifDecoder().decode(file);
  if (!image) throw new Error('libheif found no image');
  const [width, height] = [image.get_width(), image.get_height()];
  const target = { data: new Uint8ClampedArray(4 * width * height), width, height };
  if (!(await new Promise((done) => image.display(target, done))))
    throw new Error('libheif failed');
  image.free();
}

async function untilListed({ client }: Server, file: Buffer): Promise<void> {
  const { id } = await client.images.upload({ file, filename: 'photo.heic' });
  while ((await client.images.list({ limit: 1 })).images[0]?.id !== id) await sleep(POLL_MS);
}

/** An empty box at its end makes it another file. */
const copyOf = (file: Buffer, round: number): Buffer =>
  Buffer.concat([file, Buffer.from(`\0\0\0\x09free${round}`)]);

export async function heic(): Promise<void> {
  const files = PHOTOS.map((name) => readFileSync(inSet('studio/heic', name)));
  const turns: { bare: number; ours: number }[] = [];
  await withServer('off', async (server) => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const file of files) {
        const bare = await timed(() => decodeBare(file));
        const ours = await timed(() => untilListed(server, copyOf(file, round)));
        turns.push({ bare, ours });
        await server.settle();
      }
    }
  });

  const median = (of: (turn: (typeof turns)[number]) => number): number =>
    percentile(turns.map(of), 50);
  const [first = NaN] = turns.map(({ bare, ours }) => ours / bare);
  report(
    'Bare decoder',
    median(({ bare }) => bare),
    'ms',
  );
  report(
    'From the first request until it is listed',
    median(({ ours }) => ours),
    'ms',
  );
  report(
    'Against the bare decoder',
    median(({ bare, ours }) => ours / bare),
    '×',
    { atMost: 1.3 },
  );
  report('  for the first file, when neither has compiled libheif', first, '×');
}
