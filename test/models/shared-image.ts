import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEST_DATA } from '../support/test-data';

export function sharedImage(file: string): Buffer {
  return readFileSync(join(TEST_DATA, file));
}
