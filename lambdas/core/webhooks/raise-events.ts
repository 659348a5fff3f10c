import { isDeepStrictEqual } from 'node:util';
import type { WebhookEventType } from '#contract/webhook-events';
import { reaches } from '../access/domain-reach';
import { isVerified, metadataOf, type AssetRecord } from '../assets/asset-record';
import { presentAsset } from '../assets/present-asset';
import { seenBy } from '../duplicates/flag';
import type { Change, Row, Table } from '../ports/table';
import { deliveryWrites, newDelivery } from './delivery-record';
import { readWebhooks, type WebhookRecord } from './webhook-store';

/** The passing states of the models' work, and flags of near-duplicates, are no news. */
function eventFor(before?: AssetRecord, after?: AssetRecord): WebhookEventType | undefined {
  if (!after) return isVerified(before) ? 'asset.deleted' : undefined;
  if (after.status !== 'ready') return undefined;
  if (before?.status !== 'ready') return 'asset.ready';
  const same =
    before.edits === after.edits &&
    before.version === after.version &&
    isDeepStrictEqual(metadataOf(before), metadataOf(after));
  return same ? undefined : 'asset.updated';
}

/** Stores a delivery for each webhook that wants to hear of these changes, with the image as it was then. */
export async function raiseEvents(table: Table, changes: Change[]): Promise<void> {
  const webhooksOf = new Map<string, WebhookRecord[]>();
  for (const change of changes.filter(({ key }) => key.sk === 'asset')) {
    const [before, after] = [change.before, change.after] as (Row<AssetRecord> | undefined)[];
    const [type, row] = [eventFor(before?.data, after?.data), after ?? before];
    if (!type || !row) continue;
    const { workspace, id, typed, updatedAt } = row.data;
    const webhooks = webhooksOf.get(workspace) ?? (await readWebhooks(table, workspace));
    webhooksOf.set(workspace, webhooks);

    const timestamp = after ? updatedAt : new Date().toISOString();
    const writes = webhooks
      .filter((hook) => hook.enabled && hook.events.includes(type) && reaches(hook, typed.domain))
      .flatMap((hook) => {
        const data = presentAsset(seenBy(hook, row.data), hook.origin);
        return deliveryWrites(
          newDelivery(hook, { type, timestamp, data }, `${id} ${row.revision}`),
        );
      });
    if (writes.length > 0) await table.write(writes);
  }
}
