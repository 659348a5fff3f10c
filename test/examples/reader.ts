import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect } from '@jest/globals';
import sharp from 'sharp';
import { Stillroom } from '#sdk/stillroom';
import { eventually } from '#test/support/eventually';
import { scene } from '#test/support/scenes';
import type { Workbench } from './workbench';
import { xmp } from '../support/tagged-pictures';

const FOLDER_PHOTOS = ['photos/a.jpg', 'photos/shoes/SH-1042_1.jpg', 'photos/shoes/SH-1042_2.jpg'];

let poses = 0;
/** Red, because the fake models see colours alone and the examples search for red things. */
const redPhoto = async () =>
  sharp(await scene({ pose: poses++, backdrop: '#dc1e1e' }))
    .jpeg()
    .toBuffer();

export interface Reader {
  url: string;
  client: Stillroom;
  cwd: string;
  env: Record<string, string>;
}

/** Someone about to run an example: one image in their library, and more in their folder. */
export async function newReader(bench: Workbench, url: string, apiKey: string): Promise<Reader> {
  const cwd = await mkdtemp(join(bench.root, 'example-'));
  for (const path of ['photo.jpg', ...FOLDER_PHOTOS]) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), await redPhoto());
  }
  await writeFile(join(cwd, 'photo.xmp'), xmp({ 'xmp:Rating': '4' }));
  await writeFile(join(cwd, 'products.csv'), 'filename,sku\nshoes.jpg,SH-1043\n');

  const client = new Stillroom({ url, apiKey });
  const stocked = { file: await redPhoto(), filename: 'shoes.jpg', product_sku: 'SH-1042' };
  await client.images.upload(stocked);
  await eventually(async () => {
    const { results } = await client.images.search({ q: 'red', content_type: 'photo' });
    expect(results).toHaveLength(1);
  });

  const settings = { STILLROOM_URL: url, STILLROOM_API_KEY: apiKey, npm_config_registry: url };
  return { url, client, cwd, env: { ...bench.env, ...settings } };
}
