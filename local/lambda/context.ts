import { randomUUID } from 'node:crypto';
import type { Context } from 'aws-lambda';

/** What stands where AWS would name a region and an account. */
export const REGION = 'local';
export const ACCOUNT = '000000000000';

const LAMBDA_MAX_SECONDS = 900;

export function arn(service: string, resource: string): string {
  return `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;
}

export function lambdaContext(functionName: string, timeoutSeconds = LAMBDA_MAX_SECONDS): Context {
  const deadline = Date.now() + timeoutSeconds * 1000;
  // Node 24's runtime has dropped the callbacks that the type still lists.
  const context: Omit<Context, 'done' | 'fail' | 'succeed'> = {
    functionName,
    functionVersion: '$LATEST',
    invokedFunctionArn: arn('lambda', `function:${functionName}`),
    memoryLimitInMB: '1024',
    awsRequestId: randomUUID(),
    logGroupName: `/aws/lambda/${functionName}`,
    logStreamName: REGION,
    callbackWaitsForEmptyEventLoop: false,
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  return context as Context;
}
