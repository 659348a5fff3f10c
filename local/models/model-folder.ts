import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { PinnedModel } from './weights/pinned-models';

export interface ModelFolder {
  /** Holds a folder of downloaded files for each model. */
  weights: string;
  /** Holds what is made from them. */
  built: string;
}

export function modelFolder(chosen?: string): ModelFolder {
  const weights = resolve(chosen ?? userCache());
  return { weights, built: join(canWrite(weights) ? weights : userCache(), 'built') };
}

export function modelFile(folder: ModelFolder, model: PinnedModel, name: string): string {
  return join(folder.weights, model.name, name);
}

function userCache(): string {
  // env-paths reads XDG_CACHE_HOME on Linux only.
  const home = process.env.XDG_CACHE_HOME;
  const cache = home ? join(home, 'stillroom') : envPaths('stillroom', { suffix: '' }).cache;
  return resolve(cache, 'models');
}

function canWrite(path: string): boolean {
  if (!existsSync(path) && dirname(path) !== path) return canWrite(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
