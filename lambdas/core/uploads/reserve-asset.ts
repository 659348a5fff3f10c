import { v7 as uuidv7 } from 'uuid';
import type { Metadata } from '#contract/metadata';
import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import { awaitsBytes, type AssetRecord, type FileFacts } from '../assets/asset-record';
import { readAssetRow } from '../assets/asset-store';
import { assetWrites } from '../assets/asset-writes';
import type { Using } from '../ports';
import type { Row, Table } from '../ports/table';
import { PublicError } from '../public-error';
import { randomToken } from '../random-token';
import { stagingKey } from '../storage/blob-keys';
import { retryConflicts } from '../storage/retry-conflicts';
import { rowKeys, type AssetRef } from '../storage/row-keys';
import { deadlineFor } from './deadline';

const SOMEONE_ELSES =
  'Someone else is uploading this same file, under another name or with other metadata. ' +
  'If it has not arrived in an hour, try again.';

export interface Announcement {
  file: FileFacts;
  typed: Metadata;
}

export function duplicateOf(existing: AssetRecord, caller: Caller): PublicError {
  const particulars = reaches(caller, existing.typed.domain)
    ? { existing: { id: existing.id } }
    : {};
  return new PublicError('DUPLICATE_IMAGE', 'This image has already been uploaded', particulars);
}

function newAsset(caller: Caller, announcement: Announcement): AssetRecord {
  const now = new Date().toISOString();
  return {
    ...announcement,
    workspace: caller.workspace,
    id: uuidv7(),
    version: randomToken(),
    token: randomToken(),
    status: 'processing',
    analysis: { status: 'pending' },
    description: { status: 'pending' },
    createdAt: now,
    createdBy: caller.id,
    updatedAt: now,
  };
}

async function holderOfHash(
  table: Table,
  workspace: string,
  sha256: string,
): Promise<Row<AssetRecord> | undefined> {
  const claim = await table.get<AssetRef>(rowKeys.hash(workspace, sha256));
  const holder = claim && (await readAssetRow(table, claim.data));
  return holder?.data.failure ? undefined : holder;
}

/** The table cannot be scanned, so work that covers every workspace starts from this list. */
async function enrolWorkspace(table: Table, workspace: string): Promise<void> {
  const key = rowKeys.workspace(workspace);
  if (!(await table.get(key))) await table.write([{ put: key, data: {} }]);
}

/**
 * The one asset that these bytes will become. Announcing them again before they arrive gives the
 * same asset, with the newer name and metadata.
 */
export async function reserveAsset(
  { table, staging }: Using<'table' | 'staging'>,
  caller: Caller,
  announcement: Announcement,
  mayReplace: (held: AssetRecord) => boolean = () => true,
): Promise<AssetRecord> {
  const { domain } = announcement.typed;
  if (!reaches(caller, domain)) {
    const place = domain === undefined ? 'without a domain' : `to the domain ${domain}`;
    throw new PublicError('FORBIDDEN', `This API key may not upload ${place}.`);
  }
  await enrolWorkspace(table, caller.workspace);

  return retryConflicts(async () => {
    const row = await holderOfHash(table, caller.workspace, announcement.file.sha256);
    const held = row?.data;
    if (held) {
      const open = awaitsBytes(held) && reaches(caller, held.typed.domain);
      if (!open || (await staging.has(stagingKey(held)))) throw duplicateOf(held, caller);
      if (!mayReplace(held)) throw new PublicError('CONFLICT', SOMEONE_ELSES);
    }
    const asset = held
      ? { ...held, ...announcement, createdBy: caller.id, updatedAt: new Date().toISOString() }
      : newAsset(caller, announcement);
    await table.write([...assetWrites(asset, row, asset), deadlineFor(asset)]);
    return asset;
  });
}
