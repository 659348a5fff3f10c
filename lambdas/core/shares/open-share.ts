import { MAX_LINK_GUESSES } from '#contract/limits';
import { reaches } from '../access/domain-reach';
import { isVerified, type AssetRecord, type VerifiedAsset } from '../assets/asset-record';
import type { CollectionRecord } from '../collections/collection-store';
import type { Using } from '../ports';
import type { Table } from '../ports/table';
import { PublicError } from '../public-error';
import { isToken } from '../random-token';
import { rowKeys } from '../storage/row-keys';
import { isPassword } from './password';
import { isSealed, seal } from './seal';
import { statusOf, subjectKey, type ShareRecord } from './share-record';

const PASS_SECONDS = 12 * 3600;
/** Counted for the link and not the visitor, since a guesser has many addresses. */
const GUESSES = { most: MAX_LINK_GUESSES, seconds: 600 };

export interface Visit {
  token: string;
  pass?: string;
}

export type OpenShare = ShareRecord &
  ({ collection: CollectionRecord; image?: never } | { collection?: never; image: VerifiedAsset });

/** Whether the link shows this image now. */
export function shows(share: ShareRecord, asset: AssetRecord | undefined): asset is VerifiedAsset {
  if (!isVerified(asset) || !reaches(share, asset.typed.domain)) return false;
  const { kind, id } = share.subject;
  return kind === 'image' ? asset.id === id : !asset.archived && !!asset.collections?.includes(id);
}

/** The link with what it shares, if neither has ended. */
export async function withSubject(
  table: Table,
  share: ShareRecord,
): Promise<OpenShare | undefined> {
  const subject = statusOf(share) === 'active' && (await table.get(subjectKey(share)))?.data;
  if (!subject) return undefined;
  if (share.subject.kind === 'collection')
    return { ...share, collection: subject as CollectionRecord };
  const image = subject as AssetRecord;
  return shows(share, image) ? { ...share, image } : undefined;
}

async function liveShare(table: Table, token: string): Promise<OpenShare> {
  const found = isToken(token) && (await table.get<ShareRecord>(rowKeys.shareToken(token)));
  const row =
    found && (await table.get<ShareRecord>(rowKeys.share(found.data.workspace, found.data.id)));
  if (!row)
    throw new PublicError('NOT_FOUND', 'There is no such link. Check that it was copied whole.');
  const share = await withSubject(table, row.data);
  if (share) return share;
  const how = statusOf(row.data) === 'expired' ? 'has expired' : 'has been withdrawn';
  throw new PublicError('LINK_ENDED', `This link ${how}. Ask whoever sent it for a new one.`);
}

/** Every call of a visitor's starts here. */
export async function openShare(table: Table, { token, pass }: Visit): Promise<OpenShare> {
  const share = await liveShare(table, token);
  if (!share.password || isSealed(share, 'pass', pass)) return share;
  throw new PublicError('PASSWORD_REQUIRED', 'This link needs its password.');
}

/** A guess is counted before it is tried, so no number of them at once gets past the limit. */
async function checkPassword(table: Table, share: ShareRecord, given: string): Promise<void> {
  if (!share.password) return;
  const now = Date.now() / 1000;
  const end = (Math.floor(now / GUESSES.seconds) + 1) * GUESSES.seconds;
  const count = (guesses: number) =>
    table.addBelow(
      {
        add: rowKeys.shareGuesses(share.workspace, share.id, end),
        amounts: { guesses },
        expiresAt: end,
      },
      { of: 'guesses', max: GUESSES.most },
    );
  if (!(await count(1))) {
    const retryAfterSeconds = Math.ceil(end - now);
    const message = `Too many wrong passwords. Try again in ${Math.ceil(retryAfterSeconds / 60)} min.`;
    throw new PublicError('RATE_LIMITED', message, { retryAfterSeconds });
  }
  if (!(await isPassword(given, share.password))) {
    throw new PublicError('WRONG_PASSWORD', 'That is not the password.');
  }
  await count(-1);
}

export async function unlockShare(
  { table }: Using<'table'>,
  token: string,
  password: string,
): Promise<{ pass: string; expires_at: string }> {
  const share = await liveShare(table, token);
  await checkPassword(table, share, password);
  const until = Math.floor(Date.now() / 1000) + PASS_SECONDS;
  return { pass: seal(share, 'pass', until), expires_at: new Date(until * 1000).toISOString() };
}
