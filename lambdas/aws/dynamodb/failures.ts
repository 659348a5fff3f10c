import {
  ConditionalCheckFailedException,
  DynamoDBServiceException,
  TransactionCanceledException,
} from '@aws-sdk/client-dynamodb';

/** As the names of errors, and as the reasons for a cancelled transaction. */
const CONTENTION = new Set([
  'TransactionConflictException',
  'ProvisionedThroughputExceededException',
  'ThrottlingException',
  'RequestLimitExceeded',
  'TransactionConflict',
  'ProvisionedThroughputExceeded',
  'ThrottlingError',
]);

function reasonsOf(error: unknown): string[] {
  if (!(error instanceof DynamoDBServiceException)) return [];
  if (!(error instanceof TransactionCanceledException)) return [error.name];
  const codes = error.CancellationReasons?.map(({ Code = 'None' }) => Code) ?? [];
  return codes.filter((code) => code !== 'None');
}

export function isFailedCondition(error: unknown): boolean {
  return (
    error instanceof ConditionalCheckFailedException ||
    reasonsOf(error).includes('ConditionalCheckFailed')
  );
}

/** Nothing was written, and only because others were busy with the same rows. */
export function isContention(error: unknown): boolean {
  const reasons = reasonsOf(error);
  return reasons.length > 0 && reasons.every((reason) => CONTENTION.has(reason));
}

/** After a lost connection or a fault of DynamoDB's own, there is no telling. */
export function mayHaveLanded(error: unknown): boolean {
  return (
    !(error instanceof DynamoDBServiceException) || (error.$metadata.httpStatusCode ?? 0) >= 500
  );
}
