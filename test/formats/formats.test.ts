// Every file of the formats set goes through a real host, and Pillow reads both it and what comes out.
import { readFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { useHost } from '../support/api';
import { temporaryFolder } from '../support/host';
import { readWithPillow, type Reading } from './pillow';

const SET = resolve(process.env.STILLROOM_TEST_DATA ?? '../shared/data', 'formats');
const FILES = parse<{ file: string }>(readFileSync(join(SET, 'manifest.csv')), {
  columns: true,
}).map(({ file }) => file);
const isHeic = (file: string) => file.startsWith('heic/');
const isSvg = (file: string) => file.endsWith('.svg');

const FORMATS = ['avif', 'webp', 'jpeg', 'png'];
const WIDTH = 256;
/** The mean difference over a grid of 8 × 8 cells, out of 255. A dropped profile gives more. */
const TOLERANCE = 3;

const server = useHost();
const scratch = await temporaryFolder();
afterAll(() => rm(scratch, { recursive: true }));

function difference(ours: number[], theirs: number[]) {
  return ours.reduce((sum, value, at) => sum + Math.abs(value - theirs[at]), 0) / ours.length;
}

/** Uploads the file, and reads its thumbnail, its preview and a variant in each format. */
async function putThrough(path: string) {
  const api = await server.connect();
  const asset = await api.add(await readFile(path), { filename: basename(path) });
  const urls = {
    thumbnail: asset.thumbnail_url,
    preview: asset.preview_url,
    own: `${asset.url}?w=${WIDTH}&q=90`,
    ...Object.fromEntries(FORMATS.map((f) => [f, `${asset.url}?w=${WIDTH}&q=90&f=${f}`])),
  };
  const saved = await Promise.all(
    Object.entries(urls).map(async ([name, url]) => {
      const response = await fetch(url);
      expect([name, response.status]).toEqual([name, 200]);
      await writeFile(join(scratch, name), Buffer.from(await response.arrayBuffer()));
      return join(scratch, name);
    }),
  );
  const readings = await readWithPillow(saved);
  const outputs = Object.fromEntries(Object.keys(urls).map((name, at) => [name, readings[at]]));
  expect(FORMATS.map((f) => outputs[f].format.toLowerCase())).toEqual(FORMATS);
  return { asset, outputs };
}

/** Every way in which an output is not the picture that it should be. */
function faultsOf(name: string, output: Reading, source: Reading, width: number) {
  const height = (output.width * source.height) / source.width;
  const grids = output.frames === source.frames ? output.grids : output.grids.slice(0, 1);
  const [colour, alpha] = (['colour', 'alpha'] as const).map((part) =>
    Math.max(...grids.map((grid, at) => difference(grid[part], source.grids[at][part]))),
  );
  return [
    output.width !== width && `is ${output.width} wide, not ${width}`,
    Math.abs(output.height - height) > 1 && `is ${output.height} high, not ${height}`,
    colour > TOLERANCE && `is off in colour by ${colour}`,
    output.format !== 'JPEG' && alpha > TOLERANCE && `is off in opacity by ${alpha}`,
    output.metadata.length > 0 && `carries ${output.metadata}`,
  ].flatMap((fault) => (fault ? `${name} ${fault}` : []));
}

function widthWithin(side: number, { width, height }: Reading) {
  return Math.round(width * Math.min(1, side / Math.max(width, height)));
}

async function compareWithPillow(path: string) {
  const [[source], { asset, outputs }] = await Promise.all([
    readWithPillow([path]),
    putThrough(path),
  ]);
  const { width, height, frames, plays, transparent } = source;
  expect(asset).toMatchObject({ width, height, frames, transparent });

  const { thumbnail, preview, ...variants } = outputs;
  expect([
    ...faultsOf('thumbnail', thumbnail, source, widthWithin(512, source)),
    ...faultsOf('preview', preview, source, widthWithin(1440, source)),
    ...Object.entries(variants).flatMap(([name, variant]) =>
      faultsOf(name, variant, source, Math.min(WIDTH, width)),
    ),
  ]).toEqual([]);

  expect([variants.jpeg.frames, variants.avif.frames]).toEqual([1, 1]);
  if (frames === 1) return;
  for (const moving of [variants.own, variants.png]) {
    expect(moving).toMatchObject({ frames, plays, milliseconds: source.milliseconds });
  }
  expect(variants.webp).toMatchObject({ frames, plays });
}

test.each(FILES.filter((file) => !isHeic(file) && !isSvg(file)))('%s', (file) =>
  compareWithPillow(join(SET, file)),
);

test.each([5, 7])('orientation %i, which the set lacks', async (orientation) => {
  const path = join(scratch, 'turned.jpg');
  await sharp(join(SET, 'orientation/Landscape_1.jpg')).withMetadata({ orientation }).toFile(path);
  await compareWithPillow(path);
});

// Pillow draws no SVG, so it can only say that the outputs agree, and that they are not blank.
test.each(FILES.filter(isSvg))('%s', async (file) => {
  const { asset, outputs } = await putThrough(join(SET, file));
  const { thumbnail, preview, ...variants } = outputs;
  expect(asset.width / asset.height).toBeCloseTo(preview.width / preview.height, 1);
  expect(new Set(preview.grids[0].colour).size).toBeGreaterThan(3);
  expect([
    ...faultsOf('thumbnail', thumbnail, preview, widthWithin(512, preview)),
    ...Object.entries(variants).flatMap(([name, variant]) =>
      faultsOf(name, variant, preview, WIDTH),
    ),
  ]).toEqual([]);
});

test.each(FILES.filter(isHeic))('%s is refused by name', async (file) => {
  const { status, body } = await (await server.connect()).upload(await readFile(join(SET, file)));
  expect([status, body.error]).toEqual([415, expect.stringContaining('HEIC')]);
});
