import type { ActorName } from '#contract/actor';
import type { Actor, Signature } from '../access/actor';
import { domainsInReach } from '../access/domain-reach';
import { PublicError } from '../public-error';

/** An import names its own ids, dates and makers, so it takes a say over the whole workspace. */
export function requireImporter(actor: Actor): void {
  if (!domainsInReach(actor)) return;
  throw new PublicError('FORBIDDEN', 'A key that is limited to domains may not import.');
}

export function signatureIn({ kind, id, name }: ActorName): Signature {
  return { kind, id, name: name ?? undefined };
}

/** Stored times are compared as text. */
export function storedTime(time: string): string {
  return new Date(time).toISOString();
}
