import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import ts from 'typescript';
import { Api, download } from '../support/api';
import { eventually } from '../support/eventually';
import { swatch } from '../support/pictures';
import { HEIC, pdfOf } from '../support/studio-files';
import { CHECKOUT, installCommands, useScratch } from './scratch';

const INSTALL_MS = 900_000;
const [fromTarball, fromGit] = installCommands('docs/one-machine.md');
const scratch = await useScratch();

// ONNX Runtime's install script takes this proxy, so a download of CUDA would end here.
const downloads = [];
const proxy = createServer().on('connect', (request, socket) => {
  downloads.push(request.url);
  socket.destroy();
});
await once(proxy.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void proxy.close());
const GLOBAL_AGENT_HTTPS_PROXY = `http://127.0.0.1:${proxy.address().port}`;

async function expectOnlyWhatRuns(installed: string) {
  const own = (await readdir(installed)).filter((name) => name !== 'node_modules');
  expect(own.sort()).toEqual(['README.md', 'dist', 'package.json', 'scripts']);
  const built = await readdir(join(installed, 'dist'), { recursive: true });
  expect(built.filter((path) => /\.(map|tsx?)$|^lambda/.test(path))).toEqual([]);
  expect(built).toContain('kernels.wasm');

  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const imported = built
    .filter((path) => path.endsWith('.js') && !path.startsWith('web/'))
    .map((path) => readFileSync(join(installed, 'dist', path), 'utf8'))
    .flatMap((code) => ts.preProcessFile(code, true, true).importedFiles)
    .filter(({ fileName }) => !fileName.startsWith('.') && !isBuiltin(fileName))
    .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
  expect(imported).toContain('onnxruntime-node');
  expect(imported.filter((name) => !dependencies[name])).toEqual([]);
}

async function expectToServe(url: string, key: string) {
  const page = String(await download(url));
  const [, script] = /src="(\/static\/[^"]+\.js)"/.exec(page);
  for (const path of [script, '/sdk/stillroom-sdk.tgz', '/api/openapi.json']) {
    expect([path, (await fetch(url + path)).status]).toEqual([path, 200]);
  }
  const api = new Api(url, key);
  const id = await api.stage(await swatch('red'), { filename: 'anorak.png' });
  const image = await api.reaches(id, { status: 'ready' });
  await api.shows('/images/search', { q: 'anorak' }, ['anorak.png']);
  expect((await fetch(`${image.url}?w=20&f=webp`)).headers.get('content-type')).toBe('image/webp');
  for (const file of [HEIC, pdfOf(['Lookbook'])]) expect((await api.upload(file)).status).toBe(201);
}

test.concurrent.each([
  ['tarball', fromTarball],
  ['git', fromGit],
])(
  'installed from %s, it serves the app and finds an upload',
  async (name, commands) => {
    const { cwd, env, sh } = await scratch(name, { CHECKOUT, GLOBAL_AGENT_HTTPS_PROXY });
    await sh(commands);
    expect(downloads).toEqual([]);
    const command = realpathSync(await sh('command -v stillroom'));
    expect(command).toContain(realpathSync(cwd));
    await expectOnlyWhatRuns(dirname(dirname(command)));
    // With no weights the server never loads it.
    await sh(
      `cd "${dirname(command)}"; ORT_DISABLE_TELEMETRY=1 node -e "require('onnxruntime-node').listSupportedBackends()"`,
    );

    const server = spawn('stillroom', ['serve', '--port', '0', '--models', 'none'], { cwd, env });
    const exited = once(server, 'exit');
    let output = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => (output += text));
    try {
      await eventually(() => expect(output).toMatch(/ at http:\S+\n/));
      const [, url] = / at (http:\S+)\n/.exec(output);
      await expectToServe(url, await sh('stillroom admin create-key --workspace acme'));
    } finally {
      server.kill();
      await exited;
    }
  },
  INSTALL_MS,
);
