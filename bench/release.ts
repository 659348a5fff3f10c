import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Asset } from '#contract/asset';
import { catalogueShots, pathsOf } from './rig/data-sets';
import { ask, bytesAt } from './rig/lean-client';
import { residentBytes } from './rig/memory';
import { percentile, report } from './rig/report';
import { serve, type Server } from './rig/server';
import { takeTurns } from './rig/take-turns';

const PHOTOS = 120;
const ROUNDS = 500;
const QUERIES = ['red jacket', 'blue shorts', 'a bag', 'MH01', 'black hoodie'];

type Request = (server: Server, image: Asset, round: number) => Promise<Buffer>;

const REQUESTS: Record<string, Request> = {
  'A list of 100': (server) => ask(server, '/images', { limit: '100' }),
  'A filtered list': (server) => ask(server, '/images', { limit: '50', min_width: '1' }),
  'A search': (server, _, round) =>
    ask(server, '/images/search', { q: QUERIES[round % QUERIES.length] ?? '', top_k: '50' }),
  'A cached variant': (_, { url }) => bytesAt(`${url}?w=400&f=webp`),
  'A thumbnail': (_, { thumbnail_url }) => bytesAt(thumbnail_url ?? ''),
};

async function compare(servers: Server[]): Promise<void> {
  const sides = await Promise.all(
    servers.map(async (server) => ({
      server,
      ...(await server.client.images.list({ limit: 20 })),
    })),
  );
  for (const [name, request] of Object.entries(REQUESTS)) {
    const times = await takeTurns(
      ROUNDS,
      sides.map(
        ({ server, images }) =>
          (round) =>
            request(server, images[round % images.length] as Asset, round),
      ),
    );
    const [before = NaN, now = NaN] = times.map((samples) => percentile(samples, 50));
    report(`${name}: the release`, before, 'ms');
    report(`${name}: this build, against it`, now / before, '×', { atMost: 1.1 });
  }
  const [before = NaN, now = NaN] = servers.map(({ pid }) => residentBytes(pid));
  report('Memory of all processes: the release', before / 1e9, 'GB');
  report('Memory of all processes: this build, against it', now / before, '×', { atMost: 1.1 });
}

/** This build against an earlier release, each on a new library of the same photos, with its own model. */
export async function release(): Promise<void> {
  const checkout = process.env.STILLROOM_BENCH_RELEASE;
  if (!checkout) throw new Error('Set STILLROOM_BENCH_RELEASE to a built checkout of a release.');
  const command = join(checkout, 'dist/stillroom.js');
  const scratch = await mkdtemp(join(tmpdir(), 'stillroom-bench-'));
  const [theirs, ours] = [join(scratch, 'theirs'), join(scratch, 'ours')];

  async function stock(server: Server): Promise<void> {
    await server.upload(pathsOf(catalogueShots()).slice(0, PHOTOS), basename);
    await server.settle();
  }
  try {
    await serve(theirs, 'off', stock, command);
    await serve(ours, 'off', stock);
    const beside = (before: Server) => serve(ours, 'off', (now) => compare([before, now]));
    await serve(theirs, 'off', beside, command);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
