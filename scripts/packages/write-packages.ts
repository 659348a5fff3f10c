import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cliPackage } from './cli-package';
import { sdkPackage } from './sdk-package';
import { wheel, WHEEL_FILE } from './wheel';

/** scripts/prepare.js goes by the last one, so a build that is cut short is done again. */
export async function writePackages(folder: string): Promise<void> {
  const packages = {
    [WHEEL_FILE]: await wheel(),
    'stillroom-cli.tgz': await cliPackage(),
    'stillroom-sdk.tgz': await sdkPackage(),
  };
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(packages)) await writeFile(join(folder, name), bytes);
}
