// Brings a checkout up to date before `npm start` or `npm test`: installs if the lock file has
// changed, and builds what is older than its sources. It runs before anything is installed, so
// it is plain JavaScript, and it keeps standard output clear for the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const SOURCES = {
  server: ['bin', 'cli', 'contract', 'lambdas', 'local', 'sdk', 'package-lock.json'],
  web: ['web', 'contract', 'sdk', 'package-lock.json'],
};
const OUTPUTS = { server: 'dist/stillroom.js', web: 'dist/web/index.html' };

/** @type {(path: string) => number} */
function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory()
    ? readdirSync(path).map((name) => lastChange(join(path, name)))
    : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** @type {(command: string) => void} */
function run(command) {
  // ONNX Runtime's install script would download CUDA libraries, which nothing here uses.
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  process.stderr.write(`Stillroom needs Node 20.19 or later, and this is ${process.version}.\n`);
  process.exit(1);
}

if (lastChange('package-lock.json') > lastChange('node_modules/.package-lock.json')) {
  process.stderr.write('Installing dependencies…\n');
  run('npm ci --include=dev --loglevel=error');
}

for (const part of /** @type {const} */ (['server', 'web'])) {
  if (Math.max(...SOURCES[part].map(lastChange)) > lastChange(OUTPUTS[part])) {
    process.stderr.write(`Building the ${part === 'web' ? 'web app' : part}…\n`);
    run(`npm run -s build -- ${part}`);
  }
}
