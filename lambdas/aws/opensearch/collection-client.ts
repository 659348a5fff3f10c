import { defaultProvider } from '@aws-sdk/credential-provider-node';
import { Client, errors } from '@opensearch-project/opensearch';
import { AwsSigv4Signer } from '@opensearch-project/opensearch/aws-v3';

/** A sleeping collection takes up to 30 s over its first request. */
const PATIENCE_MS = 45_000;
const BUSY_STATUSES = [429, 502, 503, 504];

export function collectionClient(endpoint: string): Client {
  const region = process.env.AWS_REGION ?? '';
  return new Client({
    ...AwsSigv4Signer({ region, service: 'aoss', getCredentials: defaultProvider() }),
    node: endpoint,
    requestTimeout: PATIENCE_MS,
    // Enough for a connection that died while the container was frozen.
    maxRetries: 1,
  });
}

export function statusOf(error: unknown): number {
  return error instanceof errors.ResponseError ? error.statusCode : 0;
}

/** How a collection fails while it wakes or scales. */
export function isNotReady(error: unknown): boolean {
  return (
    error instanceof errors.TimeoutError ||
    error instanceof errors.ConnectionError ||
    BUSY_STATUSES.includes(statusOf(error))
  );
}
