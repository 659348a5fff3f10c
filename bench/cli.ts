import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { MAX_FILE_BYTES } from '#contract/limits';
import { builtFile } from '#local/built-files';
import { carriesFile, tap } from './cli-tap';
import { captioned, fullSize, pathsOf } from './rig/data-sets';
import { type FilledServer, withFilledServer } from './rig/modelless-server';
import { percentile, report } from './rig/report';

const [FEW, MANY, LARGE] = [100, 1000, 20];
const LANES = '4';
const ROUNDS = Number(process.env.STILLROOM_BENCH_ROUNDS ?? 3);
const MB = 2 ** 20;
const TELL_PEAK = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

interface Run {
  seconds: number;
  peakMb: number;
}

/** The clock runs from before the process starts until it has ended. */
async function run(
  args: string[],
  { url, apiKey }: Pick<FilledServer, 'url' | 'apiKey'>,
): Promise<Run> {
  const start = performance.now();
  const child = spawn(
    process.execPath,
    ['--import', `data:text/javascript,${TELL_PEAK}`, ...args],
    {
      env: { ...process.env, STILLROOM_URL: url, STILLROOM_API_KEY: apiKey },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  const [said] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (child.exitCode !== 0) throw new Error(`${args.join(' ')} failed:\n${said}`);
  return { seconds: (performance.now() - start) / 1000, peakMb: Number(said) / 1024 };
}

function upload(folder: string, ...flags: string[]): string[] {
  return [builtFile('stillroom.js'), 'upload', folder, '--concurrency', LANES, ...flags];
}

function intoFreshLibrary(args: string[]): Promise<Run> {
  return withFilledServer(0, [], (server) => run(args, server));
}

const median = (values: number[]): number => percentile(values, 50);

/** They take turns to go first. Gives the command's runs. */
async function race(until: string, bare: string[], command: string[]): Promise<Run[]> {
  const [bareRuns, commandRuns]: [Run[], Run[]] = [[], []];
  const turns = [
    async () => bareRuns.push(await intoFreshLibrary(bare)),
    async () => commandRuns.push(await intoFreshLibrary(command)),
  ];
  for (let round = 0; round < ROUNDS; round++, turns.reverse()) {
    for (const turn of turns) await turn();
  }
  const rate = (runs: Run[]): number => MANY / median(runs.map(({ seconds }) => seconds));
  report(`Until every file is ${until}: the bare loop`, rate(bareRuns), 'files/s');
  report('  the command', rate(commandRuns), 'files/s');
  report('  against the loop', rate(commandRuns) / rate(bareRuns), '×', { atLeast: 0.9 });
  const times = (runs: Run[]): string => runs.map(({ seconds }) => seconds.toFixed(1)).join(', ');
  console.log(`    each run, in seconds: loop ${times(bareRuns)}; command ${times(commandRuns)}`);
  return commandRuns;
}

function secondRun(folder: string): Promise<void> {
  return withFilledServer(0, [], async ({ url, apiKey }) => {
    for (const turn of ['first', 'second']) {
      const wire = await tap(url);
      await run(upload(folder), { url: wire.url, apiKey }).finally(wire.close);
      const bytes = wire.requests
        .filter(carriesFile)
        .reduce((sum, sent) => sum + sent.bodyBytes, 0);
      if (turn === 'first') report('Sent to storage by a first run', bytes / MB, 'MB');
      else report('Sent to storage by a second run', bytes, 'bytes', { atMost: 0 });
      report('  its requests, of all kinds', wire.requests.length, '');
    }
  });
}

async function folderOf(folder: string, paths: string[]): Promise<string> {
  await mkdir(folder);
  for (const path of paths) await copyFile(path, join(folder, basename(path)));
  return folder;
}

/** A photo, padded to the largest size that is allowed. */
async function largeFiles(folder: string): Promise<string> {
  await mkdir(folder);
  const photo = await readFile(fullSize()[0] ?? '');
  for (let n = 0; n < LARGE; n++) {
    const padding = Buffer.alloc(MAX_FILE_BYTES - photo.length, n);
    await writeFile(join(folder, `${n}.jpg`), [photo, padding]);
  }
  return folder;
}

export async function cli(): Promise<void> {
  const photos = pathsOf(captioned()).slice(0, MANY);
  if (photos.length < MANY) throw new Error(`The captions set has under ${MANY} photos`);
  const scratch = await mkdtemp(join(tmpdir(), 'stillroom-bench-'));
  try {
    const many = await folderOf(join(scratch, 'many'), photos);
    const few = await folderOf(join(scratch, 'few'), photos.slice(0, FEW));
    // Built beforehand, so that the loop pays for no TypeScript loader.
    const loop = join(scratch, 'bare-loop.mjs');
    const source = fileURLToPath(new URL('cli-bare-loop.ts', import.meta.url));
    await build({ entryPoints: [source], outfile: loop, format: 'esm' });

    await race('sent', [loop, many, LANES], upload(many, '--no-wait'));
    const runs = await race('verified', [loop, many, LANES, 'verified'], upload(many));

    const small = (await intoFreshLibrary(upload(few))).peakMb;
    const peak = median(runs.map(({ peakMb }) => peakMb));
    report(`The command's peak memory for ${FEW} files`, small, 'MB');
    report(`  for ${MANY} files`, peak, 'MB');
    report('  the more against the fewer', peak / small, '×', { atMost: 1.25 });
    const large = await intoFreshLibrary(upload(await largeFiles(join(scratch, 'large'))));
    report(`  for ${LARGE} files of ${MAX_FILE_BYTES / MB} MB`, large.peakMb, 'MB');
    await secondRun(many);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
