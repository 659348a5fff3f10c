import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { modelFile, type ModelFolder } from '../model-folder';
import { downloadFile, sha256Of } from './download-file';
import type { PinnedFile, PinnedModel } from './pinned-models';

export interface DownloadProgress {
  received: number;
  total: number;
}

export interface FetchOptions {
  signal?: AbortSignal;
  onProgress?: (progress: DownloadProgress) => void;
}

/** By size alone, which is quick enough for every start. Hashes are checked before a build. */
export function hasWeights(folder: ModelFolder, model: PinnedModel): boolean {
  return model.files.every((file) => sizeOf(modelFile(folder, model, file.name)) === file.bytes);
}

/** Downloads the files that are missing. A file that is already there is never overwritten. */
export async function fetchWeights(
  folder: ModelFolder,
  model: PinnedModel,
  { signal, onProgress }: FetchOptions = {},
): Promise<void> {
  const total = model.files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  for (const file of model.files) {
    const path = modelFile(folder, model, file.name);
    const size = sizeOf(path);
    if (size === undefined) {
      if (isOffline()) throw new Error(`${path} is missing and HF_HUB_OFFLINE is set`);
      await downloadFile(urlOf(model, file), path, file, {
        signal,
        onProgress: (bytes) => onProgress?.({ received: done + bytes, total }),
      });
    } else if (size !== file.bytes) {
      throw wrongFile(path, model);
    }
    done += file.bytes;
  }
}

export async function verifyWeights(folder: ModelFolder, model: PinnedModel): Promise<void> {
  for (const file of model.files) {
    const path = modelFile(folder, model, file.name);
    const handle = await open(path);
    const sha256 = await sha256Of(handle).finally(() => handle.close());
    if (sha256 !== file.sha256) throw wrongFile(path, model);
  }
}

function wrongFile(path: string, model: PinnedModel): Error {
  return new Error(`${path} is not the file of commit ${model.commit}; delete or replace it`);
}

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}

function isOffline(): boolean {
  return /^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? '');
}

function urlOf(model: PinnedModel, file: PinnedFile): string {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  return `${endpoint}/${model.owner}/${model.name}/resolve/${model.commit}/${file.name}`;
}
