import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import { log } from '#core/base/log';
import type { Change } from '#core/base/ports/table';
import { fanOut } from '#core/pipelines/changes/fan-out';
import { rowOf } from '../events/table-item';
import { lambda } from '../lambda';

/** As many as SQS takes in one call. */
const RECORDS_AT_ONCE = 10;

function changeOf({ dynamodb = {} }: DynamoDBRecord): Change {
  const { Keys = {}, OldImage, NewImage } = dynamodb;
  const { pk, sk } = rowOf(Keys);
  return {
    key: { pk, sk },
    before: OldImage && rowOf(OldImage),
    after: NewImage && rowOf(NewImage),
  };
}

/** The stream's one reader. After a failure the stream resumes from the record that is named. */
export default lambda(
  ['table', 'queues'],
  (ports) =>
    async ({ Records }: DynamoDBStreamEvent, context): Promise<DynamoDBBatchResponse> => {
      for (let start = 0; start < Records.length; start += RECORDS_AT_ONCE) {
        try {
          await fanOut(ports, Records.slice(start, start + RECORDS_AT_ONCE).map(changeOf));
        } catch (error) {
          log.error('Changes could not be queued', { request_id: context.awsRequestId, error });
          const itemIdentifier = Records[start]?.dynamodb?.SequenceNumber ?? '';
          return { batchItemFailures: [{ itemIdentifier }] };
        }
      }
      return { batchItemFailures: [] };
    },
);
