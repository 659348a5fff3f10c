import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const PACKAGES = ['postgresql=18', 'pgvector=0.8'];
const NOBODY = 65534;

/** Enough to hold the table and its index in memory, and to build the index there. */
const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  shared_buffers: '2GB',
  maintenance_work_mem: '1GB',
  max_wal_size: '5GB',
  min_dynamic_shared_memory: '1200MB',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function answers(url: string): Promise<boolean> {
  const client = new pg.Client(url);
  try {
    await client.connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}

/** Gives `work` the server in STILLROOM_BENCH_POSTGRES, or else one from conda-forge, in `folder`. */
export async function withPostgres<Result>(
  folder: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  if (process.env.STILLROOM_BENCH_POSTGRES) return work(process.env.STILLROOM_BENCH_POSTGRES);

  const [programs, data] = [join(folder, 'programs'), join(folder, 'data')];
  if (!existsSync(join(programs, 'bin/postgres')))
    execFileSync('micromamba', ['create', '-y', '-p', programs, '-c', 'conda-forge', ...PACKAGES]);

  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const options = { ...user, cwd: folder };
  if (!existsSync(data)) {
    mkdirSync(data);
    if (user) chownSync(data, user.uid, user.gid);
    execFileSync(join(programs, 'bin/initdb'), ['-U', 'bench', '-A', 'trust', data], options);
  }

  const port = await freePort();
  const flags = Object.entries({ ...SETTINGS, port }).map(([name, value]) => `--${name}=${value}`);
  const child = spawn(join(programs, 'bin/postgres'), ['-D', data, ...flags], {
    ...options,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  try {
    const url = `postgres://bench@127.0.0.1:${port}/postgres`;
    while (!(await answers(url))) {
      if (child.exitCode !== null) throw new Error(`PostgreSQL did not start in ${data}`);
      await sleep(200);
    }
    return await work(url);
  } finally {
    child.kill('SIGINT');
    await exited;
  }
}
