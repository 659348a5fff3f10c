import type { Tariff } from '#contract/tariff';
import type { Blobs } from './ports/blobs';
import type { Fetcher } from './ports/fetcher';
import type { Identity } from './ports/identity';
import type { Models } from './ports/models';
import type { Outbound } from './ports/outbound';
import type { Queues } from './ports/queues';
import type { SearchIndex } from './ports/search-index';
import type { Table } from './ports/table';
import type { Usage } from './ports/usage';

/** What the operator chose, and where the two back ends differ in what they can do. */
export interface Settings extends Tariff {
  /** Whether anyone who can reach it may open a workspace. New ones then have a storage quota. */
  strangersCanSignUp?: boolean;
  /** The identity provider lists pending invitations to every member. Clerk does to admins only. */
  membersSeeInvitations?: boolean;
  /** The largest file of a multipart upload. */
  maxMultipartBytes: number;
  /** A larger original or variant is delivered by a redirect to storage. */
  maxInlineBytes: number;
  /** The CDN fetches what such a redirect names, and no client ever sees it. */
  cdnFollowsRedirects?: true;
  /** Where a queue cannot hand out the newest first: model work this old moves to the backlog. */
  stepAsideAfterSeconds?: number;
}

/** Everything outside the rules. Each rule and handler names the part that it needs. */
export interface Ports {
  table: Table;
  /** Uploads, until they are verified. */
  staging: Blobs;
  /** Originals, thumbnails and variants. */
  images: Blobs;
  /** Jobs' files, for as long as their jobs are kept. */
  downloads: Blobs;
  /** The CDN's access logs, until they are counted. */
  logs: Blobs;
  index: SearchIndex;
  models: Models;
  queues: Queues;
  identity: Identity;
  usage: Usage;
  outbound: Outbound;
  fetcher: Fetcher;
  settings: Settings;
}

export type Using<Name extends keyof Ports> = Pick<Ports, Name>;

export interface Attempt {
  /** From 1. */
  number: number;
  /** If this one fails too, the job becomes a dead letter. */
  last: boolean;
  waitedSeconds: number;
  fromBacklog?: boolean;
}
