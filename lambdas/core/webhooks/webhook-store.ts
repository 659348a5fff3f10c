import type { KeyPermissions } from '#contract/permissions';
import type { Webhook } from '#contract/routes/webhooks';
import type { WebhookEventType } from '#contract/webhook-events';
import { presentActor, type Signature } from '../access/actor';
import { requirePermission, type Caller } from '../access/caller';
import { oversees } from '../access/domain-reach';
import type { Table } from '../ports/table';
import { PublicError } from '../public-error';
import { retryConflicts } from '../storage/retry-conflicts';
import { rowKeys } from '../storage/row-keys';

export interface WebhookRecord {
  workspace: string;
  id: string;
  url: string;
  description?: string;
  events: WebhookEventType[];
  enabled: boolean;
  /** It cannot be hashed, since it signs. */
  secret: string;
  /** For the URLs in its events. */
  origin: string;
  /** Of the key that made it, so that it hears of no more than its maker could see. */
  permissions?: KeyPermissions;
  /** The key that last switched it on, if a key did. It is sent to only while that key is good. */
  keyId?: string;
  createdBy: Signature;
  createdAt: string;
}

/** A workspace's webhooks share a row, so that the change feed finds them in one read. */
export async function readWebhooks(table: Table, workspace: string): Promise<WebhookRecord[]> {
  return (await table.get<WebhookRecord[]>(rowKeys.webhooks(workspace)))?.data ?? [];
}

export function changeWebhooks(
  table: Table,
  workspace: string,
  change: (webhooks: WebhookRecord[]) => WebhookRecord[],
): Promise<WebhookRecord[]> {
  return retryConflicts(async () => {
    const put = rowKeys.webhooks(workspace);
    const row = await table.get<WebhookRecord[]>(put);
    const data = change(row?.data ?? []);
    await table.write([{ put, data, expect: row?.revision ?? 'absent' }]);
    return data;
  });
}

/** Whoever can point a webhook somewhere, or read its log, can read the images. */
export function visibleTo(caller: Caller, webhooks: WebhookRecord[]): WebhookRecord[] {
  requirePermission(caller, 'images.read');
  return webhooks.filter(({ createdBy }) => oversees(caller, createdBy));
}

export function pick(caller: Caller, webhooks: WebhookRecord[], id: string): WebhookRecord {
  const webhook = visibleTo(caller, webhooks).find((candidate) => candidate.id === id);
  if (webhook) return webhook;
  throw new PublicError('NOT_FOUND', 'There is no webhook with this id in this workspace.');
}

export async function getWebhook(table: Table, caller: Caller, id: string): Promise<WebhookRecord> {
  return pick(caller, await readWebhooks(table, caller.workspace), id);
}

export function presentWebhook(webhook: WebhookRecord): Webhook {
  const { id, url, description = null, events, enabled, createdBy, createdAt } = webhook;
  return {
    id,
    url,
    description,
    events,
    enabled,
    created_by: presentActor(createdBy),
    created_at: createdAt,
  };
}
