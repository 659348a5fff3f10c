import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { chmod, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '../../support/host';
import { FUNCTIONS, OPERATOR, SECRET_KEY, type StandIns } from './addresses';
import { installStandIns, openSearchPaths } from './install';

const LOOPBACK = '127.0.0.1';
const NOBODY = 65534;
const START_PATIENCE_MS = 180_000;

interface Launch {
  command: string;
  args: string[];
  options?: SpawnOptions;
  /** Answers 200 on the first port, once the server is ready. */
  probe: string;
}

async function freePorts(count: number) {
  const holders = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(holders.map((holder) => once(holder, 'listening')));
  const ports = holders.map((holder) => (holder.address() as AddressInfo).port);
  await Promise.all(holders.map((holder) => once(holder.close(), 'close')));
  return ports;
}

function moto(installed: string, _folder: string, [port]: number[]): Launch {
  const program = fileURLToPath(new URL('moto-server.py', import.meta.url));
  return {
    command: join(installed, 'bin/python'),
    args: [program, `${port}`],
    probe: '/moto-api/',
  };
}

function seaweedfs(installed: string, folder: string, ports: number[]): Launch {
  const identities = [OPERATOR, ...FUNCTIONS].map((name) => ({
    name,
    credentials: [{ accessKey: name, secretKey: SECRET_KEY }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  }));
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));
  const listeners = ['s3', 'master', 'volume', 'filer'].flatMap((part, n) => [
    `-${part}.port=${ports[2 * n]}`,
    `-${part}.port.grpc=${ports[2 * n + 1]}`,
  ]);
  const args = [
    'server',
    `-dir=${folder}`,
    `-ip=${LOOPBACK}`,
    `-ip.bind=${LOOPBACK}`,
    '-master.telemetry=false',
    // Every bucket takes several volumes of its own.
    '-volume.max=2000',
    '-s3',
    '-s3.config=s3.json',
    '-s3.port.iceberg=0',
    `-s3.localSocket=${join(folder, 's3.sock')}`,
    `-filer.localSocket=${join(folder, 'filer.sock')}`,
    ...listeners,
  ];
  return { command: join(installed, 'bin/weed'), args, probe: '/status' };
}

function opensearch(installed: string, folder: string, [port, transportPort]: number[]): Launch {
  // It refuses to run as root, and no other user can reach into root's cache.
  const asRoot = process.getuid() === 0;
  const readable = asRoot ? join(folder, 'installed') : installed;
  if (asRoot) execFileSync('cp', ['-a', installed, readable]);
  const { home, java } = openSearchPaths(readable);
  cpSync(join(home, 'config'), join(folder, 'config'), { recursive: true });
  if (asRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);

  const settings = {
    'discovery.type': 'single-node',
    'network.host': LOOPBACK,
    'http.port': port,
    'transport.port': transportPort,
    'path.data': join(folder, 'data'),
    'path.logs': join(folder, 'logs'),
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: java,
    OPENSEARCH_PATH_CONF: join(folder, 'config'),
    OPENSEARCH_TMPDIR: folder,
    // It does not live long enough for the optimising compiler to pay.
    OPENSEARCH_JAVA_OPTS: '-XX:TieredStopAtLevel=1',
  };
  return {
    command: join(home, 'bin/opensearch'),
    args: Object.entries(settings).map(([name, value]) => `-E${name}=${value}`),
    options: { env, ...(asRoot && { uid: NOBODY, gid: NOBODY }) },
    probe: '/_cluster/health?wait_for_status=yellow',
  };
}

/** The plugin comes without its native library, so every search has to be an exact scan. */
async function scanVectorsExactly(url: string) {
  const settings = { 'index.knn.advanced.approximate_threshold': -1, number_of_replicas: 0 };
  const response = await fetch(`${url}/_index_template/exact`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ index_patterns: ['*'], template: { settings } }),
  });
  if (!response.ok) throw new Error(await response.text());
}

async function untilReady(server: ChildProcess, probe: string) {
  const giveUpAt = Date.now() + START_PATIENCE_MS;
  while (server.exitCode === null && !server.killed && Date.now() < giveUpAt) {
    if ((await fetch(probe).catch(() => undefined))?.ok) return true;
    await sleep(200);
  }
  return false;
}

/** Installs what is missing, and runs the servers on free loopback ports for as long as `use` takes. */
export async function withStandIns<Result>(use: (addresses: StandIns) => Promise<Result>) {
  const installed = await installStandIns();
  const root = await temporaryFolder();
  await chmod(root, 0o755);
  const running: { server: ChildProcess; exited: Promise<unknown> }[] = [];

  async function start(name: keyof StandIns, prepare: typeof seaweedfs, ports: number[]) {
    const folder = join(root, name);
    mkdirSync(folder);
    const { command, args, options, probe } = prepare(installed[name], folder, ports);
    const log = join(root, `${name}.log`);
    const output = openSync(log, 'w');
    const server = spawn(command, args, {
      ...options,
      cwd: folder,
      stdio: ['ignore', output, output],
    });
    running.push({ server, exited: once(server, 'exit') });

    const url = `http://${LOOPBACK}:${ports[0]}`;
    if (await untilReady(server, url + probe)) return url;
    throw new Error(`${name} did not start:\n${readFileSync(log, 'utf8').slice(-4000)}`);
  }

  try {
    const ports = await freePorts(11);
    const urls = await Promise.all([
      start('opensearch', opensearch, ports.splice(0, 2)),
      start('seaweedfs', seaweedfs, ports.splice(0, 8)),
      start('moto', moto, ports),
    ]);
    await scanVectorsExactly(urls[0]);
    return await use({ opensearch: urls[0], seaweedfs: urls[1], moto: urls[2] });
  } finally {
    // Their data is thrown away, and SeaweedFS takes half a minute to stop gracefully.
    for (const { server } of running) server.kill('SIGKILL');
    await Promise.allSettled(running.map(({ exited }) => exited));
    await rm(root, { recursive: true, force: true });
  }
}
