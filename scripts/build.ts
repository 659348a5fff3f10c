import { rm } from 'node:fs/promises';
import { build as bundle } from 'esbuild';
import { serverBundle } from './server-bundle';

const BUILDS: Record<string, () => Promise<unknown>> = {
  async server() {
    await rm('dist/chunks', { recursive: true, force: true });
    await bundle(serverBundle);
  },
  async web() {
    const vite = await import('vite');
    await vite.build({ configFile: 'web/vite.config.ts', logLevel: 'warn' });
  },
  // Among the web app's files, which both back ends serve. Its build empties that folder.
  async packages() {
    const { writePackages } = await import('./packages/write-packages');
    await writePackages('dist/web/sdk');
  },
};

const wanted = process.argv.slice(2);
for (const [part, build] of Object.entries(BUILDS)) {
  if (wanted.length === 0 || wanted.includes(part)) await build();
}
