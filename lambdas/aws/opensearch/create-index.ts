import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@opensearch-project/opensearch';
import { log } from '#lambdas/log';
import { collectionClient, isNotReady, statusOf } from './collection-client';
import { INDEX_SCHEMA, indexName, PLAIN_MAPPING } from './index-schema';

/** A new data access policy takes up to five minutes to hold. Until then every call is denied. */
const PATIENCE_MS = 5 * 60_000;
const DENIED_STATUSES = [401, 403];
const LONGEST_PAUSE_MS = 10_000;

/** Gives whether writers can see the index yet. */
async function create(client: Client, index: string): Promise<boolean> {
  await client.indices.create({ index, body: INDEX_SCHEMA }).catch(async (error: unknown) => {
    if (!String(error).includes('resource_already_exists_exception')) throw error;
    // The client's own call for this is a POST.
    await client.transport.request({
      method: 'PUT',
      path: `/${index}/_mapping`,
      body: PLAIN_MAPPING,
    });
  });
  return (await client.indices.exists({ index })).body;
}

async function remove(client: Client, index: string): Promise<boolean> {
  await client.indices.delete({ index }).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
  });
  return !(await client.indices.exists({ index })).body;
}

/** An index that is already there keeps its documents, and gains the fields that it lacks. */
export function createIndex(endpoint: string, embeddingModel: string): Promise<void> {
  return insist(endpoint, embeddingModel, 'created', create);
}

export function deleteIndex(endpoint: string, embeddingModel: string): Promise<void> {
  return insist(endpoint, embeddingModel, 'deleted', remove);
}

async function insist(
  endpoint: string,
  embeddingModel: string,
  outcome: string,
  attempt: typeof create,
): Promise<void> {
  const client = collectionClient(endpoint);
  const index = indexName(embeddingModel);
  const giveUpAt = Date.now() + PATIENCE_MS;
  let obstacle = 'the change does not show';
  for (let pause = 250; Date.now() < giveUpAt; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      if (await attempt(client, index)) return;
    } catch (error) {
      if (!isNotReady(error) && !DENIED_STATUSES.includes(statusOf(error))) throw error;
      obstacle = String(error);
    }
    log.info('Waiting for the collection', { index, obstacle });
    await sleep(pause);
  }
  throw new Error(
    `The index ${index} could not be ${outcome} in five minutes (${obstacle}). ` +
      "Check the collection's network and data access policies, then deploy again.",
  );
}
