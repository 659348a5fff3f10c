import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { pythonWithPillow } from '../support/tools';

const PYTHON = pythonWithPillow();
const READER = fileURLToPath(new URL('read-images.py', import.meta.url));

/** See read-images.py. */
export interface Reading {
  format: string;
  width: number;
  height: number;
  frames: number;
  milliseconds: number;
  plays: number;
  poster: boolean;
  transparent: boolean;
  metadata: string[];
  grids: { colour: number[]; alpha: number[] }[];
}

export async function readWithPillow(paths: string[]): Promise<Reading[]> {
  const { stdout } = await promisify(execFile)(PYTHON, [READER, ...paths]);
  return JSON.parse(stdout);
}
