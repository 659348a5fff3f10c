import { createHmac, timingSafeEqual } from 'node:crypto';
import type { ShareRecord } from './share-record';

/** Proof that the link granted `purpose` until this time, in epoch seconds. */
export function seal({ secret }: ShareRecord, purpose: string, until: number): string {
  const signature = createHmac('sha256', secret).update(`${purpose} ${until}`).digest('hex');
  return `${until}-${signature.slice(0, 32)}`;
}

export function isSealed(share: ShareRecord, purpose: string, given = ''): boolean {
  const until = parseInt(given);
  const [ours, theirs] = [Buffer.from(seal(share, purpose, until)), Buffer.from(given)];
  return (
    until * 1000 > Date.now() && ours.length === theirs.length && timingSafeEqual(ours, theirs)
  );
}
