import { deepStrictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { AI_FIELD_VALUES } from '#contract/ai-fields';
import type { Asset } from '#contract/asset';
import { COLOR_NAMES } from '#contract/colors';
import { DEFAULT_RULES } from '#core/library/access/workspace-rules';
import { presentAsset } from '#core/library/assets/present-asset';
import { LibraryFile } from '#local/upkeep/library-file';
import { BareSql } from './rig/bare-sql';
import { FIRST_UPLOAD } from './rig/grown-assets';
import { pick, seededRandom } from './rig/grown-vectors';
import { kept, LARGE, readIntoCache } from './rig/kept';
import { ask, type Address, type Query } from './rig/lean-client';
import { percentile, report } from './rig/report';
import { serve } from './rig/server';
import { stockedLibrary, type StockedLibrary } from './rig/stocked-library';
import { takeTurns } from './rig/take-turns';

const ROUNDS = 1000;
const QUERIES_PER_FILTER = 200;
const HOUR_SECONDS = 3600;
const ORIGIN = 'http://127.0.0.1:40000';

/** It finds nothing, so it costs each side only what any filtered list does. */
const EMPTY: Query = { product_sku: 'none' };

/** With repeats, so that a value is asked for as often as it occurs. */
interface Values {
  tags: string[];
  skus: string[];
}

const FILTERS: Record<string, (random: () => number, values: Values) => Query> = {
  'A shot type': (random) => ({ shot_type: pick(AI_FIELD_VALUES.shot_type, random) }),
  'A domain and a usage type': (random) => ({
    domain: 'outlet',
    usage_type: pick(AI_FIELD_VALUES.usage_type, random),
  }),
  'A tag': (random, { tags }) => ({ tag: pick(tags, random) }),
  'A colour and a width, largest first': (random) => ({
    color: pick(COLOR_NAMES, random),
    min_width: '3000',
    sort: 'largest',
  }),
  "An hour's uploads": (random) => {
    const from = FIRST_UPLOAD + 1000 * Math.floor(random() * (LARGE - HOUR_SECONDS));
    return {
      uploaded_from: new Date(from).toISOString(),
      uploaded_to: new Date(from + 1000 * HOUR_SECONDS).toISOString(),
    };
  },
  'A SKU': (random, { skus }) => ({ product_sku: pick(skus, random) }),
};

function copyAssets({ data, workspace }: StockedLibrary, path: string): Values {
  const [library, sql] = [new LibraryFile(data), new BareSql(path, workspace)];
  const view = {
    origin: ORIGIN,
    rules: DEFAULT_RULES,
    secret: '',
    now: Date.now(),
    kind: 'signed',
  } as const;
  const assets = Array.from(library.assets(), (row) => presentAsset(row.data, view));
  sql.fill(assets);
  for (const part of [library, sql]) part.close();
  const some = assets.filter((_, at) => at % 20 === 0);
  return {
    tags: some.flatMap(({ tags }) => tags),
    skus: some.flatMap(({ product_sku }) => product_sku ?? []),
  };
}

/** Throws unless both give the same assets, field for field, and the same total. Gives that. */
async function agreedTotal(sql: BareSql, server: Address, query: Query): Promise<number> {
  const body = (await ask(server, '/images', query)).toString().replaceAll(server.url, ORIGIN);
  const { images, total } = JSON.parse(body) as { images: Asset[]; total: number };
  deepStrictEqual({ images, total }, sql.list(query));
  return total;
}

function reportTimes(name: string, times: number[][]): void {
  const [alone = [], served = [], ours = [], servedEmpty = [], oursEmpty = []] = times;
  const net = (all: number[], empty: number[], rank: number): number =>
    Math.max(percentile(all, rank) - percentile(empty, rank), 0);
  const ratio = (rank: number): number =>
    net(ours, oursEmpty, rank) / net(served, servedEmpty, rank);
  report(`${name}: p95`, percentile(ours, 95), 'ms');
  report('  bare SQL over HTTP', percentile(served, 95), 'ms');
  report('  bare SQL in process', percentile(alone, 95), 'ms');
  for (const rank of [50, 95]) {
    report(`  an empty request, p${rank}`, percentile(oursEmpty, rank), 'ms');
    report("    and the bare server's", percentile(servedEmpty, rank), 'ms');
  }
  report('  against it over HTTP, both net of that', ratio(95), '×', { atMost: 2 });
  report('    and their medians', ratio(50), '×');
  report('  against it over HTTP, in all', percentile(ours, 95) / percentile(served, 95), '×');
}

async function compare(sql: BareSql, bare: Address, server: Address, values: Values) {
  const random = seededRandom(1);
  const all: number[][] = [];
  deepStrictEqual(await agreedTotal(sql, server, EMPTY), 0);
  for (const [name, filter] of Object.entries(FILTERS)) {
    const queries = Array.from({ length: QUERIES_PER_FILTER }, () => filter(random, values));
    const totals: number[] = [];
    for (const query of queries) totals.push(await agreedTotal(sql, server, query));

    const queryOf = (round: number): Query => queries[round % queries.length] ?? {};
    const times = await takeTurns(ROUNDS, [
      (round) => Promise.resolve(sql.list(queryOf(round))),
      (round) => ask(bare, '/images', queryOf(round)),
      (round) => ask(server, '/images', queryOf(round)),
      () => ask(bare, '/images', EMPTY),
      () => ask(server, '/images', EMPTY),
    ]);
    reportTimes(name, times);
    report('  median total', percentile(totals, 50), '');
    times.forEach((some, side) => (all[side] ??= []).push(...some));
  }
  reportTimes('All of them', all);
}

export async function filters(): Promise<void> {
  const library = await stockedLibrary(LARGE);
  const folder = `${library.data}-bare-sql`;
  const path = join(folder, 'assets.sqlite');
  const values = await kept(folder, () => Promise.resolve(copyAssets(library, path)));
  await readIntoCache(folder);

  const sql = new BareSql(path, library.workspace);
  const bare = fork(new URL('rig/bare-sql-server.ts', import.meta.url), [path, library.workspace]);
  const exited = once(bare, 'exit');
  try {
    const [port] = (await once(bare, 'message')) as [number];
    await serve(library.data, 'off', (server) =>
      compare(sql, { url: `http://127.0.0.1:${port}` }, server, values),
    );
  } finally {
    sql.close();
    bare.kill();
    await exited;
  }
}
