import { openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StillroomError } from '#sdk/error';
import type { Stillroom } from '#sdk/stillroom';
import type { Asset } from '#sdk/types';
import type { UploadParams } from '#sdk/upload';
import { ItemError } from '../../batch-failure';
import type { Outcome } from '../../batch-report';
import { fileHash } from '../../file-hash';
import type { MapFile } from '../map-file';
import type { CloudinaryApi } from './cloudinary-api';
import { fetchOriginal } from './fetch-original';
import { fieldsOf, placeOf, type Resource } from './resource';

const CHECK_MS = { first: 200, most: 3000, patience: 600_000 };

type Result = Outcome<'copied' | 'duplicate'>;

async function verified({ images }: Stillroom, id: string): Promise<Asset> {
  for (let waited = 0; waited < CHECK_MS.patience;) {
    const pause = Math.min(Math.max(waited, CHECK_MS.first), CHECK_MS.most);
    await sleep(pause);
    waited += pause;
    const image = await images.get(id);
    if (image.failure) throw new ItemError(image.failure.code, image.failure.message);
    if (image.mime) return image;
  }
  throw new ItemError('REQUEST_TIMEOUT', 'The server has yet to check it. Run this again later.');
}

/** Takes an image from Cloudinary, by way of this machine, to the library and into the map. */
export class Copier {
  /** Copies of one file go in turn. Announced together, the later would rename the earlier. */
  readonly #travelling = new Map<string, Promise<unknown>>();

  constructor(
    private readonly client: Stillroom,
    private readonly cloudinary: CloudinaryApi,
    private readonly map: MapFile,
    private readonly domain?: string,
  ) {}

  async copy(asset: Resource): Promise<Result> {
    const folder = await mkdtemp(join(tmpdir(), 'stillroom-'));
    return this.#copyThrough(folder, asset).finally(() => rm(folder, { recursive: true }));
  }

  async #copyThrough(folder: string, asset: Resource): Promise<Result> {
    const { file, restricted, altered } = await fetchOriginal(this.cloudinary, asset, folder);
    const { fields, lost } = fieldsOf(asset);
    const { id, duplicate } = await this.#send({
      ...fields,
      ...placeOf(asset),
      domain: this.domain,
      visibility: restricted ? 'private' : undefined,
      file: await openAsBlob(file),
      sha256: await fileHash(file),
    });
    if (!id)
      return { status: 'duplicate', reason: 'The library has this file, out of your reach.' };

    const { exposure } = await verified(this.client, id);
    await this.map.append({
      old_url: asset.secure_url,
      new_url: exposure.permanent_url,
      image_id: id,
    });
    const remarks = [
      duplicate && restricted && exposure.public && 'The library has this file already, in public.',
      duplicate && !restricted && !exposure.public && 'The library has this file already, hidden.',
      altered && 'Its size is not the one that Cloudinary lists, so it may not be the original.',
      !duplicate && lost.length > 0 && `Too long to keep: ${lost.join(', ')}.`,
    ].filter((remark) => remark !== false);
    return {
      status: duplicate ? 'duplicate' : 'copied',
      id,
      reason: remarks.join(' ') || undefined,
    };
  }

  async #send(
    params: UploadParams & { sha256: string },
  ): Promise<{ id?: string; duplicate: boolean }> {
    const { sha256 } = params;
    while (this.#travelling.has(sha256)) await this.#travelling.get(sha256)?.catch(() => undefined);
    const sending = this.client.images
      .upload(params)
      .finally(() => this.#travelling.delete(sha256));
    this.#travelling.set(sha256, sending);
    try {
      return { id: (await sending).id, duplicate: false };
    } catch (error) {
      if (!(error instanceof StillroomError && error.code === 'DUPLICATE_IMAGE')) throw error;
      return { id: error.existing?.id, duplicate: true };
    }
  }
}
