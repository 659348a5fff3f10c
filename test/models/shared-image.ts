import { readFileSync } from 'node:fs';

export function sharedImage(file: string): Buffer {
  return readFileSync(new URL(`../../../shared/data/${file}`, import.meta.url));
}
