import type { JWTVerifyGetKey } from 'jose';

/** Whoever signs session tokens in Clerk's shape. */
export interface Identity {
  issuer: string;
  signingKey: JWTVerifyGetKey;
}
