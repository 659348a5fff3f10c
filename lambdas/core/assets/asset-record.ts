import type { Asset } from '#contract/asset';
import type { PublicBlob } from '#contract/cdn';
import type { ImageType } from '#contract/file-types';
import type { Metadata } from '#contract/metadata';
import type { Findings } from '../ports/models';
import type { VersionRef } from '../storage/blob-keys';

/** What the uploader announced. */
export interface FileFacts {
  filename: string;
  path?: string;
  size: number;
  sha256: string;
}

/** What the bytes turned out to be. */
export interface Picture {
  mime: ImageType;
  width: number;
  height: number;
  transparent: boolean;
  dominantColor: string;
}

export interface ModelStep<Status> {
  status: Status;
  error?: string;
  findings?: Findings;
}

export interface AssetRecord extends VersionRef {
  /** The secret in the asset's `url`. */
  token: string;
  status: Asset['status'];
  failure?: NonNullable<Asset['failure']>;
  file: FileFacts;
  picture?: Picture;
  /** A person's values lie apart from the models', so that no run of a model can touch them. */
  typed: Metadata;
  analysis: ModelStep<Asset['ai_status']>;
  description: ModelStep<Asset['description_status']>;
  createdAt: string;
  /** The id of a member or of an API key. */
  createdBy: string;
  updatedAt: string;
}

export type VerifiedAsset = AssetRecord & { picture: Picture };

/** A verified asset is listed, counted, searched and delivered. */
export function isVerified(asset: AssetRecord | undefined): asset is VerifiedAsset {
  return asset?.picture !== undefined;
}

export function awaitsBytes(asset: AssetRecord): boolean {
  return !asset.picture && !asset.failure;
}

export function metadataOf({ analysis, description, typed }: AssetRecord): Metadata {
  return { ...analysis.findings, ...description.findings, ...typed };
}

export function previewBlob({ transparent }: Pick<Picture, 'transparent'>): PublicBlob {
  return transparent ? 'preview.webp' : 'preview.jpg';
}
