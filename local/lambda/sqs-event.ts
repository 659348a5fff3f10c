import { createHash } from 'node:crypto';
import type { SQSEvent } from 'aws-lambda';
import type { Message } from '../queues/sqlite-queues';
import { ACCOUNT, arn, REGION } from './context';

export function sqsEvent({ id, queue, body, attempts }: Message): SQSEvent {
  const now = String(Date.now());
  return {
    Records: [
      {
        messageId: String(id),
        receiptHandle: `${id}.${attempts}`,
        body,
        attributes: {
          ApproximateReceiveCount: String(attempts),
          ApproximateFirstReceiveTimestamp: now,
          SentTimestamp: now,
          SenderId: ACCOUNT,
        },
        messageAttributes: {},
        md5OfBody: createHash('md5').update(body).digest('hex'),
        eventSource: 'aws:sqs',
        eventSourceARN: arn('sqs', queue),
        awsRegion: REGION,
      },
    ],
  };
}
