import type { PublicBlob } from '#contract/cdn';
import type { AssetRef } from './row-keys';

export interface VersionRef extends AssetRef {
  version: string;
}

export function assetFolder({ workspace, id }: AssetRef): string {
  return `${workspace}/${id}/`;
}

export function blobKey(ref: VersionRef, name: PublicBlob | 'original'): string {
  return `${assetFolder(ref)}${ref.version}/${name}`;
}

export function variantFolder(ref: VersionRef): string {
  return `${assetFolder(ref)}${ref.version}/variants/`;
}

export function stagingKey({ workspace, id, version }: VersionRef): string {
  return `${workspace}/${id}.${version}`;
}

export function parseStagingKey(key: string): VersionRef | undefined {
  const [, workspace, id, version] = /^([\w-]+)\/([\w-]+)\.(\w+)$/.exec(key) ?? [];
  return workspace && id && version ? { workspace, id, version } : undefined;
}
