import {
  BatchGetCollectionCommand,
  OpenSearchServerlessClient,
} from '@aws-sdk/client-opensearchserverless';

/** Asks the control plane, with the operator's own AWS credentials and region. */
export async function assertCollectionActive(name: string): Promise<void> {
  const client = new OpenSearchServerlessClient();
  const { collectionDetails = [] } = await client.send(
    new BatchGetCollectionCommand({ names: [name] }),
  );
  const [collection] = collectionDetails;
  if (!collection)
    throw new Error(`There is no collection ${name} in ${await client.config.region()}`);
  if (collection.status !== 'ACTIVE')
    throw new Error(`The collection is ${String(collection.status)}`);
}
