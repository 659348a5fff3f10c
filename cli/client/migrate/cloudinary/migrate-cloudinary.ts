import { hasImageExtension } from '#contract/file-types';
import { MAX_PAGE_SIZE } from '#contract/limits';
import type { Stillroom } from '#sdk/stillroom';
import { connect } from '../../../connect';
import type { JsonOption } from '../../arguments';
import { failureOf } from '../../batch-failure';
import { BatchReport, type Outcome } from '../../batch-report';
import { inParallel } from '../../in-parallel';
import { warn } from '../../terminal/output';
import { MapFile } from '../map-file';
import { readAccount } from './account';
import { CloudinaryApi } from './cloudinary-api';
import { Copier } from './copier';
import { checkSize } from './fetch-original';
import { OWN_TYPES, placeOf, type Resource } from './resource';

/** `new` is what a dry run would copy, and `present` what an earlier run did. */
const STATUSES = ['copied', 'new', 'present', 'duplicate', 'skipped'] as const;

type Result = Outcome<(typeof STATUSES)[number]>;

interface Options extends JsonOption {
  map: string;
  concurrency: number;
  domain?: string;
  dryRun?: true;
}

function reasonToSkip({ resource_type, type, placeholder, format }: Resource): string | undefined {
  if (resource_type === 'video') return 'It is a video or a sound.';
  if (resource_type !== 'image') return 'It is a raw file, not an image.';
  if (!OWN_TYPES.includes(type))
    return `It is of the type ${type}, so its original lives elsewhere.`;
  if (placeholder) return 'It was deleted from Cloudinary, which keeps only a backup.';
  return hasImageExtension(`.${format ?? ''}`)
    ? undefined
    : `Stillroom takes no ${format ?? 'such'} files.`;
}

/** The map says what an earlier run copied, and the library whether that is still there. */
async function urlsInLibrary({ images }: Stillroom, map: MapFile): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  if (map.size === 0) return urls;
  for await (const { id, exposure } of images.listAll({ limit: MAX_PAGE_SIZE, archived: 'any' }))
    urls.set(id, exposure.permanent_url);
  return urls;
}

export async function migrateCloudinary(options: Options): Promise<void> {
  const { json, dryRun, domain, concurrency } = options;
  const client = connect();
  const cloudinary = new CloudinaryApi(readAccount(process.env));
  const map = await MapFile.open(options.map);
  // A key that cannot read would upload, and then learn no new URL.
  await client.images.list({ limit: 1 });
  const library = await urlsInLibrary(client, map);
  const copier = new Copier(client, cloudinary, map, domain);

  async function settle(asset: Resource): Promise<Result> {
    const { secure_url } = asset;
    const reason = reasonToSkip(asset);
    if (reason) return { status: 'skipped', reason };
    const id = map.get(secure_url)?.image_id ?? '';
    const new_url = library.get(id);
    if (new_url) {
      map.set({ old_url: secure_url, new_url, image_id: id });
      return { status: 'present', id };
    }
    map.forget(secure_url);
    checkSize(asset, asset.bytes ?? 0);
    return dryRun ? { status: 'new' } : copier.copy(asset);
  }

  const report = new BatchReport({ json, statuses: STATUSES });
  async function take(asset: Resource): Promise<void> {
    const result = await settle(asset).catch((error: unknown) => failureOf(client, error));
    await report.add({ ...result, file: asset.public_id, path: placeOf(asset).path });
  }

  const copyAll = () => report.cover(() => inParallel(cloudinary.resources(), concurrency, take));
  if (dryRun) return copyAll();
  await map.save();
  await copyAll().finally(() => map.save());
  warn(`The map of old and new URLs is in ${map.path}.`);
}
