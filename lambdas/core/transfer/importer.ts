import type { ActorName } from '#contract/actor';
import type { Signature, Viewer } from '../access/actor';
import { domainsInReach } from '../access/domain-reach';
import { PublicError } from '../public-error';

/** An export is of everything, and an import names its own ids, dates and makers. */
export function requireWholeWorkspace(viewer: Viewer): void {
  if (!domainsInReach(viewer)) return;
  throw new PublicError('FORBIDDEN', 'A key that is limited to domains may not export or import.');
}

export function signatureIn({ kind, id, name }: ActorName): Signature {
  return { kind, id, name: name ?? undefined };
}

/** Stored times are compared as text. */
export function storedTime(time: string): string {
  return new Date(time).toISOString();
}
