import type { S3Event } from 'aws-lambda';
import { ingestStaged } from '#core/pipelines/ingest/ingest-staged';
import { createdKeys } from '../events/created-keys';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(
  ['table', 'staging', 'images', 'settings'],
  async (ports, notice: S3Event, attempt) => {
    for (const key of createdKeys(notice)) await ingestStaged(ports, key, attempt.number);
  },
);
