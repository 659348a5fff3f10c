import type { S3Event } from 'aws-lambda';
import { ingestStaged } from '#core/uploads/ingest-staged';
import { queueWorker } from '../events/queue-worker';

/** S3's first message is a test event without records, and it form-encodes keys. */
export default queueWorker(
  ['table', 'staging', 'images'],
  async (ports, { Records = [] }: Partial<S3Event>) => {
    for (const { s3 } of Records) {
      await ingestStaged(ports, decodeURIComponent(s3.object.key.replaceAll('+', ' ')));
    }
  },
);
