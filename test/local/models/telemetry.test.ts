import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { scratchFolder } from './scratch-folder';

const PROGRAM = `
  import { openSession } from '#local/models/graphs/session';
  await openSession('siglip-text', { precision: 'int8', threads: 1 }).catch((error) => console.log(error.message));
`;

test("ONNX Runtime's telemetry, which starts by storing a device id, never starts", async () => {
  const home = scratchFolder();
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import=tsx', '--input-type=module', '--eval', PROGRAM],
    { env: { HOME: home } },
  );
  expect(stdout).toMatch(/Load model from .* failed/);
  expect(await readdir(home, { recursive: true })).toEqual([]);
});
