import type { DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import { itemOf } from '#lambdas/events/table-item';
import type { LoggedChange } from '../table/change-log';
import { arn, REGION } from './context';

function streamRecord({ sequence, key, before, after }: LoggedChange): DynamoDBRecord {
  return {
    eventID: String(sequence),
    eventName: after ? (before ? 'MODIFY' : 'INSERT') : 'REMOVE',
    eventVersion: '1.1',
    eventSource: 'aws:dynamodb',
    eventSourceARN: arn('dynamodb', 'table/stillroom/stream/local'),
    awsRegion: REGION,
    dynamodb: {
      Keys: { pk: { S: key.pk }, sk: { S: key.sk } },
      OldImage: before && itemOf(before),
      NewImage: after && itemOf(after),
      SequenceNumber: String(sequence),
      StreamViewType: 'NEW_AND_OLD_IMAGES',
    },
  };
}

export function streamEvent(changes: LoggedChange[]): DynamoDBStreamEvent {
  return { Records: changes.map(streamRecord) };
}
