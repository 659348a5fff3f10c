import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#package.json'));

/** A path under dist/. It is the same whether the caller runs from source or from a bundle. */
export function builtFile(name: string): string {
  return join(PACKAGE_ROOT, 'dist', name);
}
