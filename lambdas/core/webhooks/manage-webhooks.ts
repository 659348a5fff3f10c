import { randomBytes } from 'node:crypto';
import { v7 as uuidv7 } from 'uuid';
import { MAX_WEBHOOKS } from '#contract/limits';
import type { Webhook, WebhookTerms } from '#contract/routes/webhooks';
import { WEBHOOK_EVENTS } from '#contract/webhook-events';
import { signatureOf, type Actor } from '../access/actor';
import { requirePermission, type Caller } from '../access/caller';
import type { Using } from '../ports';
import { UnreachableError, type Outbound } from '../ports/outbound';
import { invalidRequest, PublicError } from '../public-error';
import {
  changeWebhooks,
  getWebhook,
  pick,
  presentWebhook,
  readWebhooks,
  visibleTo,
  type WebhookRecord,
} from './webhook-store';

const SECRET_BYTES = 32;

/** Only to tell the caller early. Every delivery is checked again. */
async function checkUrl(outbound: Outbound, url: string): Promise<void> {
  try {
    await outbound.check(url);
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error;
    throw invalidRequest([{ field: 'url', message: `cannot be used. ${error.message}` }]);
  }
}

const keyIdOf = ({ kind, id }: Caller): string | undefined => (kind === 'key' ? id : undefined);

function withTerms(
  caller: Caller,
  webhook: WebhookRecord,
  terms: Partial<WebhookTerms>,
): WebhookRecord {
  const { url, description, events, enabled } = { ...webhook, ...terms };
  const known = WEBHOOK_EVENTS.filter((event) => events.includes(event));
  const keyId = !terms.enabled ? webhook.keyId : keyIdOf(caller);
  return { ...webhook, url, description: description || undefined, events: known, enabled, keyId };
}

export async function createWebhook(
  { table, outbound }: Using<'table' | 'outbound'>,
  caller: Caller,
  terms: WebhookTerms,
  origin: string,
): Promise<Webhook & { secret: string }> {
  requirePermission(caller, 'images.read');
  await checkUrl(outbound, terms.url);
  const { workspace, permissions }: Actor = caller;
  const blank: WebhookRecord = {
    workspace,
    id: uuidv7(),
    url: terms.url,
    events: [...WEBHOOK_EVENTS],
    enabled: true,
    secret: `whsec_${randomBytes(SECRET_BYTES).toString('base64')}`,
    origin,
    permissions,
    keyId: keyIdOf(caller),
    createdBy: signatureOf(caller),
    createdAt: new Date().toISOString(),
  };
  const webhook = withTerms(caller, blank, terms);
  await changeWebhooks(table, workspace, (webhooks) => {
    if (webhooks.length < MAX_WEBHOOKS) return [...webhooks, webhook];
    throw new PublicError(
      'CONFLICT',
      `A workspace can have ${MAX_WEBHOOKS} webhooks. Delete one first.`,
    );
  });
  return { ...presentWebhook(webhook), secret: webhook.secret };
}

export async function listWebhooks({ table }: Using<'table'>, caller: Caller): Promise<Webhook[]> {
  return visibleTo(caller, await readWebhooks(table, caller.workspace)).map(presentWebhook);
}

export async function updateWebhook(
  { table, outbound }: Using<'table' | 'outbound'>,
  caller: Caller,
  id: string,
  terms: Partial<WebhookTerms>,
): Promise<Webhook> {
  await getWebhook(table, caller, id);
  if (terms.url !== undefined) await checkUrl(outbound, terms.url);
  const changed = await changeWebhooks(table, caller.workspace, (webhooks) =>
    webhooks.map((webhook) => (webhook.id === id ? withTerms(caller, webhook, terms) : webhook)),
  );
  return presentWebhook(pick(caller, changed, id));
}

export async function deleteWebhook(
  { table }: Using<'table'>,
  caller: Caller,
  id: string,
): Promise<void> {
  await changeWebhooks(table, caller.workspace, (webhooks) => {
    const doomed = pick(caller, webhooks, id);
    return webhooks.filter((webhook) => webhook !== doomed);
  });
}
