// Runs as `preinstall`. On Linux x64, onnxruntime-node's install script downloads CUDA libraries,
// which nothing here uses, and fails the whole install where it cannot. A package cannot pass that
// script a flag, but the script does nothing if the files exist, so this leaves empty ones.
import { closeSync, existsSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const RUNTIME = 'onnxruntime-node';

const runtime = createRequire(import.meta.url)
  .resolve.paths(RUNTIME)
  ?.map((modules) => join(modules, RUNTIME))
  .find((folder) => existsSync(folder));
const binaries = runtime && join(runtime, 'bin/napi-v6/linux/x64');

if (binaries && existsSync(binaries)) {
  for (const provider of ['cuda', 'shared', 'tensorrt']) {
    const library = join(binaries, `libonnxruntime_providers_${provider}.so`);
    if (!existsSync(library)) closeSync(openSync(library, 'a'));
  }
}
