import { resolve } from 'node:path';
import type { Artifacts } from '#lib/artifacts';
import { buildBundles } from './bundles';
import { buildSharpLayer } from './sharp-layer';

/** scripts/prepare.js has built the web app by now. */
export async function buildArtifacts(): Promise<Artifacts> {
  const [bundles, sharpLayer] = await Promise.all([buildBundles(), buildSharpLayer()]);
  return { bundles, sharpLayer, webApp: resolve('dist/web') };
}
