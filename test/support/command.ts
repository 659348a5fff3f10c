import { execFile } from 'node:child_process';
import { builtFile } from '#local/built-files';

/** Runs the built `stillroom` command to its end. */
export function stillroom(args: string[], env: Record<string, string> = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...process.env, HF_HUB_OFFLINE: '1', ...env } };
    execFile(
      process.execPath,
      [builtFile('stillroom.js'), ...args],
      options,
      (error, stdout, stderr) => resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}
