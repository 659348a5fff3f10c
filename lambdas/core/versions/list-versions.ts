import type { Version } from '#contract/routes/versions';
import { presentActor, type Viewer } from '../access/actor';
import { previewBlob, uploaderOf, type AssetRecord } from '../assets/asset-record';
import { getAsset } from '../assets/get-asset';
import { publicUrl } from '../assets/present-asset';
import type { Using } from '../ports';
import { FORM_LIFE_SECONDS } from '../uploads/upload-ticket';
import { isAwaited, readVersions, type VersionRecord } from './version-record';

function presentVersion(asset: AssetRecord, version: VersionRecord, origin: string): Version {
  const { id, file, picture, failure = null, number = null } = version;
  const ref = { ...asset, version: id };
  return {
    id,
    status: picture ? 'ready' : failure ? 'failed' : 'processing',
    failure,
    number,
    current: id === asset.version,
    filename: file.filename,
    size: file.size,
    sha256: file.sha256,
    mime: picture?.mime ?? null,
    width: picture?.width ?? null,
    height: picture?.height ?? null,
    thumbnail_url: picture ? publicUrl(ref, 'thumbnail.webp', origin) : null,
    preview_url: picture ? publicUrl(ref, previewBlob(picture), origin) : null,
    created_by: presentActor(uploaderOf(version)),
    created_at: version.createdAt,
  };
}

function isAbandoned(version: VersionRecord): boolean {
  return (
    isAwaited(version) && Date.now() - Date.parse(version.createdAt) > FORM_LIFE_SECONDS * 1000
  );
}

/** Those that were never shown come first, then the others by falling number. */
export async function listVersions(
  ports: Using<'table'>,
  viewer: Viewer,
  id: string,
  origin: string,
): Promise<Version[]> {
  const versions = await readVersions(ports.table, await getAsset(ports, viewer, id));
  // Read again, so that a version which has just become ready is also seen to be current.
  const asset = await getAsset(ports, viewer, id);
  const rank = ({ number, createdAt }: VersionRecord): number => number ?? Date.parse(createdAt);
  return versions
    .filter((version) => !isAbandoned(version))
    .sort((a, b) => rank(b) - rank(a))
    .map((version) => presentVersion(asset, version, origin));
}
