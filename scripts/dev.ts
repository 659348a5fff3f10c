// The server is rebuilt and restarted when its sources change, and Vite reloads the web app.
// Arguments go to `stillroom serve`.
import { spawn } from 'node:child_process';
import { context } from 'esbuild';
import { createServer } from 'vite';
import { serverBundle } from './server-bundle';

const HOST_PORT = '4281';
const APP_PORT = 4280;

const bundler = await context(serverBundle);
await bundler.rebuild();
await bundler.watch();

const serve = ['dist/stillroom.js', 'serve', '--port', HOST_PORT, ...process.argv.slice(2)];
const host = spawn(
  process.execPath,
  ['--watch', '--watch-preserve-output', '--enable-source-maps', ...serve],
  {
    stdio: 'inherit',
  },
);
process.on('exit', () => host.kill());

process.env.STILLROOM_DEV_HOST = `http://127.0.0.1:${HOST_PORT}`;
const vite = await createServer({
  configFile: 'web/vite.config.ts',
  server: { host: '127.0.0.1', port: APP_PORT, strictPort: true },
});
await vite.listen();
console.log(`Open http://127.0.0.1:${APP_PORT}, which reloads on change.`);
