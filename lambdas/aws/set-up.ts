import type { CdkCustomResourceEvent, CdkCustomResourceResponse } from 'aws-lambda';
import type { EnvironmentOf } from '#contract/environment';
import type { Key, Table } from '#core/ports/table';
import { assertReadableFormat, FORMAT_VERSION } from '#core/storage/format';
import { createIndex } from './opensearch/create-index';
import openTable from './ports/table';

const FORMAT_ROW: Key = { pk: 'format', sk: 'format' };

async function stampFormat(table: Table): Promise<void> {
  const stored = await table.get<{ version: number }>(FORMAT_ROW);
  if (stored) assertReadableFormat(stored.data.version);
  const data = { version: FORMAT_VERSION };
  await table.write([{ put: FORMAT_ROW, data, expect: stored?.revision ?? 'absent' }]);
}

/** Readies the table and the index during a deployment. The data outlives the resource. */
export async function handler(event: CdkCustomResourceEvent): Promise<CdkCustomResourceResponse> {
  if (event.RequestType !== 'Delete') {
    const environment = process.env as EnvironmentOf<'table'> & EnvironmentOf<'index'>;
    await stampFormat(openTable(environment));
    await createIndex(environment.SEARCH_ENDPOINT, environment.EMBEDDING_MODEL);
  }
  // CloudFormation takes a new id for a replacement, and refuses one in answer to a delete.
  return {
    PhysicalResourceId: event.RequestType === 'Create' ? 'set-up' : event.PhysicalResourceId,
  };
}
