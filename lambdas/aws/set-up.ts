import type { CdkCustomResourceEvent, CdkCustomResourceResponse } from 'aws-lambda';
import type { EnvironmentOf } from '#contract/environment';
import { DOCUMENT_LAYOUT } from '#core/ports/search-index';
import type { Key, Table } from '#core/ports/table';
import { lastRebuild, startRebuild } from '#core/rebuild/start-rebuild';
import { FORMAT_VERSION } from '#core/storage/format';
import { migrate } from '#core/storage/migrate';
import { createIndex, deleteIndex } from './opensearch/create-index';
import openTable from './ports/table';

const FORMAT_ROW: Key = { pk: 'format', sk: 'format' };

async function upgradeFormat(table: Table): Promise<void> {
  const stamp = (version: number) => table.write([{ put: FORMAT_ROW, data: { version } }]);
  const stored = await table.get<{ version: number }>(FORMAT_ROW);
  await (stored ? migrate(table, stored.data.version, stamp) : stamp(FORMAT_VERSION));
}

/** Before any other function changes. */
async function prepare(
  table: Table,
  { SEARCH_ENDPOINT, EMBEDDING_MODEL }: EnvironmentOf<'index'>,
): Promise<void> {
  await upgradeFormat(table);
  const current = (await lastRebuild(table))?.model;
  // An index left from an earlier time with this model has missed every edit and delete since.
  if (current && current !== EMBEDDING_MODEL) await deleteIndex(SEARCH_ENDPOINT, EMBEDDING_MODEL);
  await createIndex(SEARCH_ENDPOINT, EMBEDDING_MODEL);
}

/** Once every function has the new model and layout, so that no change can reach the old index alone. */
async function switchOver(
  table: Table,
  { SEARCH_ENDPOINT, EMBEDDING_MODEL }: EnvironmentOf<'index'>,
): Promise<void> {
  const { model, layout } = (await lastRebuild(table)) ?? {};
  if (model === EMBEDDING_MODEL && layout === DOCUMENT_LAYOUT) return;
  await startRebuild(table, EMBEDDING_MODEL);
  if (model && model !== EMBEDDING_MODEL) await deleteIndex(SEARCH_ENDPOINT, model);
}

/** An operator asks for this, when the index was lost or has missed changes. */
async function reindex(
  table: Table,
  { SEARCH_ENDPOINT, EMBEDDING_MODEL }: EnvironmentOf<'index'>,
): Promise<void> {
  await createIndex(SEARCH_ENDPOINT, EMBEDDING_MODEL);
  await startRebuild(table, EMBEDDING_MODEL);
}

const STEPS: Partial<Record<string, typeof prepare>> = { 'switch-over': switchOver, reindex };

/** Runs at the start of a deployment, and again at its end. The data outlives the resources. */
export async function handler(event: CdkCustomResourceEvent): Promise<CdkCustomResourceResponse> {
  if (event.RequestType !== 'Delete') {
    const environment = process.env as EnvironmentOf<'table'> & EnvironmentOf<'index'>;
    const step = STEPS[String(event.ResourceProperties.Step)] ?? prepare;
    await step(openTable(environment), environment);
  }
  // CloudFormation takes a new id for a replacement, and refuses one in answer to a delete.
  return {
    PhysicalResourceId: event.RequestType === 'Create' ? 'set-up' : event.PhysicalResourceId,
  };
}
