import type { Asset } from '#contract/asset';
import { CDN_PATHS, type PublicBlob } from '#contract/cdn';
import { METADATA_FIELDS, type MetadataField } from '#contract/metadata';
import { presentActor } from '../access/actor';
import { blobKey, type VersionRef } from '../storage/blob-keys';
import {
  metadataOf,
  previewBlob,
  revisionOf,
  sourceOf,
  uploaderOf,
  type AssetRecord,
} from './asset-record';

type DescriptiveFields = Pick<Asset, MetadataField | 'sources'>;

function descriptiveFields(asset: AssetRecord): DescriptiveFields {
  const metadata = metadataOf(asset);
  const values = METADATA_FIELDS.map((field) => [field, metadata[field] ?? null]);
  const sources = Object.keys(metadata).map((field) => [field, sourceOf(asset, field)]);
  const overruled = [
    ...(asset.cleared ?? []),
    ...((asset.addedTags ?? asset.removedTags) ? ['tags'] : []),
  ];
  sources.push(...overruled.map((field) => [field, 'person']));
  return {
    ...(Object.fromEntries(values) as Pick<Asset, MetadataField>),
    tags: metadata.tags ?? [],
    sources: Object.fromEntries(sources) as Asset['sources'],
  };
}

export function publicUrl(ref: VersionRef, name: PublicBlob, origin: string): string {
  return origin + CDN_PATHS.thumbnails + blobKey(ref, name);
}

/** The asset as the API shows it. */
export function presentAsset(asset: AssetRecord, origin: string): Asset {
  const { file, picture, analysis, description } = asset;
  const urlOf = (name: PublicBlob): string => publicUrl(asset, name, origin);
  return {
    id: asset.id,
    status: asset.status,
    failure: asset.failure ?? null,
    ai_status: analysis.status,
    description_status: description.status,
    text_status: asset.reading?.status ?? null,
    ai_error: analysis.error ?? description.error ?? null,
    url: origin + CDN_PATHS.images + asset.token,
    thumbnail_url: picture ? urlOf('thumbnail.webp') : null,
    preview_url: picture ? urlOf(previewBlob(picture)) : null,
    filename: file.filename,
    path: file.path ?? null,
    size: file.size,
    sha256: file.sha256,
    mime: picture?.mime ?? null,
    width: picture?.width ?? null,
    height: picture?.height ?? null,
    aspect_ratio: picture ? Number((picture.width / picture.height).toPrecision(6)) : null,
    dominant_color: picture?.dominantColor ?? null,
    palette: picture?.palette ?? [],
    transparent: picture?.transparent ?? null,
    frames: picture?.frames ?? null,
    camera: picture?.camera ?? null,
    has_gps: picture?.hasGps ?? null,
    near_duplicates: asset.nearDuplicates ?? 0,
    ...descriptiveFields(asset),
    collections: asset.collections ?? [],
    archived: asset.archived ?? false,
    revision: revisionOf(asset),
    version: asset.versionNumber ?? 1,
    versions: (asset.others?.versions ?? 0) + 1,
    uploaded_by: presentActor(uploaderOf(asset)),
    created_at: asset.createdAt,
    updated_at: asset.updatedAt,
  };
}
