import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Reader } from './reader';

const PATIENCE_MS = 50_000;

/** The trap hears of failures that errexit overlooks, such as one in `export A=$(…)`. */
const STRICT_SHELL = `set -Eeuo pipefail; trap 'echo "$BASH_COMMAND" >>"$FAILED_COMMANDS"' ERR; `;

const LANGUAGES = {
  sh: { extension: 'sh', command: ['bash'] },
  js: { extension: 'mjs', command: [process.execPath] },
  ts: {
    extension: 'mts',
    command: [process.execPath, '--import', createRequire(import.meta.url).resolve('tsx')],
  },
  python: { extension: 'py', command: ['python'] },
};

export type Language = keyof typeof LANGUAGES;

export const isRunnable = (language: string): language is Language => language in LANGUAGES;

/** Starts an example in a process group of its own, so that `stop` ends all that it started. */
export async function startExample({ cwd, env }: Reader, language: Language, code: string) {
  const [outside] = /https?:\/\/(?!127\.0\.0\.1\b|localhost\b)[\w.-]+/.exec(code) ?? [];
  if (outside) throw new Error(`The example names ${outside}, and may only reach this machine`);

  const { extension, command } = LANGUAGES[language];
  const name = join(cwd, `.${randomUUID()}`);
  const [script, failures] = [`${name}.${extension}`, `${name}.log`];
  await writeFile(script, language === 'sh' ? STRICT_SHELL + code : code);
  await writeFile(failures, '');

  const child = spawn(command[0], [...command.slice(1), script], {
    cwd,
    env: { ...env, FAILED_COMMANDS: failures },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const said = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (said.stdout += chunk));
  child.stderr.on('data', (chunk) => (said.stderr += chunk));

  const stop = () => void process.kill(-child.pid, 'SIGKILL');
  const timer = setTimeout(stop, PATIENCE_MS);
  const ended = once(child, 'close').then(async ([status]) => {
    clearTimeout(timer);
    return { status, failed: await readFile(failures, 'utf8') };
  });
  return { said, ended, stop };
}

/** Gives what the example printed, and throws if any of its commands failed. */
export async function runExample(reader: Reader, language: Language, code: string) {
  const { said, ended } = await startExample(reader, language, code);
  const { status, failed } = await ended;
  if (status === 0 && !failed) return said.stdout;
  const outcome = status === null ? 'did not end by itself' : 'failed';
  throw new Error(
    `The example ${outcome}.\n${failed}\n${said.stderr}\n${said.stdout.slice(-2000)}`,
  );
}
