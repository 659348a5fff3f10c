import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { builtFile } from '#local/built-files';

/** Node has no pseudo-terminals, so the streams only claim to be one. */
const AS_TERMINAL = 'process.stdin.isTTY = process.stdout.isTTY = process.stderr.isTTY = true';

export interface CommandOptions {
  cwd?: string;
  terminal?: boolean;
}

/** Starts the built `stillroom` command. `ended` has a null code if a signal ended it. */
export function startStillroom(
  args: string[],
  env: Record<string, string> = {},
  { cwd, terminal }: CommandOptions = {},
) {
  const preload = terminal ? ['--import', `data:text/javascript,${AS_TERMINAL}`] : [];
  const child = spawn(process.execPath, [...preload, builtFile('stillroom.js'), ...args], {
    cwd,
    env: { ...process.env, HF_HUB_OFFLINE: '1', TERM: 'xterm', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code: code as number, ...output }));
  return { child, ended };
}

/** Runs it to its end. */
export function stillroom(...call: Parameters<typeof startStillroom>) {
  return startStillroom(...call).ended;
}
