import { openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { StillroomError } from '#sdk/error';
import type { Stillroom } from '#sdk/stillroom';
import type { Asset } from '#sdk/types';
import type { UploadParams } from '#sdk/upload';
import { ItemError } from '../../batch-failure';
import type { Outcome } from '../../batch-report';
import { fileHash } from '../../file-hash';
import type { MapFile } from '../map-file';
import type { CloudinaryApi } from './cloudinary-api';
import { fetchOriginal, type Original } from './fetch-original';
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

/** The `product_data` of an image that came from Cloudinary. */
const migrated = z.looseObject({
  cloudinary_public_id: z.string(),
  cloudinary_duplicates: z.array(z.looseObject({ public_id: z.string() })).default([]),
});

/** The library keeps a file once, so a second asset with its bytes joins the first. Says what it did. */
async function addDuplicate({ images }: Stillroom, image: Asset, asset: Resource): Promise<string> {
  const has = `The library has this file already, as ${image.path ?? image.filename}.`;
  const { data } = migrated.safeParse(image.product_data);
  if (!data) return `${has} That image was left as it is.`;
  const { public_id, context } = asset;
  const { cloudinary_public_id: first, cloudinary_duplicates: others } = data;
  const isKnown = first === public_id || others.some((other) => other.public_id === public_id);
  const duplicate = { ...context?.custom, ...asset.metadata, public_id, path: placeOf(asset).path };
  try {
    await images.update(image.id, {
      add_tags: fieldsOf(asset).fields.tags ?? [],
      ...(!isKnown && { product_data: { ...data, cloudinary_duplicates: [...others, duplicate] } }),
    });
    return `${has} That image has this one's tags and public ID too.`;
  } catch (error) {
    if (!(error instanceof StillroomError && error.status === 400)) throw error;
    return `${has} That image has no room for this one's tags, context and public ID.`;
  }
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
    const original = await fetchOriginal(this.cloudinary, asset, folder);
    const sha256 = await fileHash(original.file);
    while (this.#travelling.has(sha256)) await this.#travelling.get(sha256)?.catch(() => undefined);
    const adding = this.#add(asset, original, sha256).finally(() =>
      this.#travelling.delete(sha256),
    );
    this.#travelling.set(sha256, adding);
    return adding;
  }

  async #add(
    asset: Resource,
    { file, restricted, altered }: Original,
    sha256: string,
  ): Promise<Result> {
    const { fields, lost } = fieldsOf(asset);
    const { id, duplicate } = await this.#send({
      ...fields,
      ...placeOf(asset),
      domain: this.domain,
      visibility: restricted ? 'private' : undefined,
      file: await openAsBlob(file),
      sha256,
    });
    if (!id)
      return { status: 'duplicate', reason: 'The library has this file, out of your reach.' };

    const image = await verified(this.client, id);
    const { exposure } = image;
    const joined = duplicate && (await addDuplicate(this.client, image, asset));
    await this.map.append({
      old_url: asset.secure_url,
      new_url: exposure.permanent_url,
      image_id: id,
    });
    const remarks = [
      joined,
      duplicate && restricted && exposure.public && 'It is public, which this one was not.',
      !exposure.public && 'Its new URL answers 404 for as long as the image is hidden.',
      altered && 'Its size is not the one that Cloudinary lists, so it may not be the original.',
      !duplicate && lost.length > 0 && `Too long to keep: ${lost.join(', ')}.`,
    ].filter((remark) => remark !== false);
    return {
      status: duplicate ? 'duplicate' : 'copied',
      id,
      reason: remarks.join(' ') || undefined,
    };
  }

  async #send(params: UploadParams): Promise<{ id?: string; duplicate: boolean }> {
    try {
      return { id: (await this.client.images.upload(params)).id, duplicate: false };
    } catch (error) {
      if (!(error instanceof StillroomError && error.code === 'DUPLICATE_IMAGE')) throw error;
      return { id: error.existing?.id, duplicate: true };
    }
  }
}
