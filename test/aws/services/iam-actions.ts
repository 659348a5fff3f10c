// What AWS would check before it served a request, read from the request itself.
import { indexOf, permissionFor } from './collection';
import { modelOf } from './fake-bedrock';
import { bodyOf, type WireAnswer, type WireRequest } from './loopback';

/** `resource` is the name that the request used. */
export interface Access {
  action: string;
  resource: string;
}

const TRANSACTION_ACTIONS = {
  Put: 'PutItem',
  Update: 'UpdateItem',
  Delete: 'DeleteItem',
  ConditionCheck: 'ConditionCheckItem',
};

const S3_OBJECT_ACTIONS = {
  GET: 'GetObject',
  HEAD: 'GetObject',
  PUT: 'PutObject',
  DELETE: 'DeleteObject',
};

export function operationOf({ headers }: WireRequest) {
  return String(headers['x-amz-target']).split('.')[1];
}

/** The access key, from a header, a presigned URL or a presigned form. */
export function signerOf({ url, headers, body }: WireRequest) {
  const signed = headers.authorization ?? url + body.toString('latin1', 0, 8192);
  return /Credential(?:=|"\r\n\r\n)(\w+)/.exec(signed)?.[1];
}

export function isFormUpload({ method, headers }: WireRequest) {
  return method === 'POST' && headers['content-type']?.startsWith('multipart/form-data');
}

function dynamodb(request: WireRequest): Access[] {
  const { TableName, RequestItems, TransactItems } = bodyOf(request);
  const on = (resource: string, action: string) => ({ action: `dynamodb:${action}`, resource });
  if (TransactItems) {
    return TransactItems.flatMap(Object.entries).map(([kind, item]) =>
      on(item.TableName, TRANSACTION_ACTIONS[kind]),
    );
  }
  return (RequestItems ? Object.keys(RequestItems) : [TableName]).map((name) =>
    on(name, operationOf(request)),
  );
}

function sqs(request: WireRequest): Access[] {
  return [
    {
      action: `sqs:${operationOf(request).replace(/Batch$/, '')}`,
      resource: bodyOf(request).QueueUrl,
    },
  ];
}

function s3Action(request: WireRequest, { pathname, searchParams }: URL) {
  if (isFormUpload(request) || searchParams.has('uploads') || searchParams.has('uploadId'))
    return 'PutObject';
  if (searchParams.has('delete')) return 'DeleteObject';
  if (searchParams.has('list-type')) return 'ListBucket';
  const action = pathname.split('/')[2] && S3_OBJECT_ACTIONS[request.method];
  if (!action) throw new Error(`No IAM action is known for ${request.method} ${request.url}`);
  return action;
}

/** Only a caller who may list the bucket is told that a key is missing. */
function s3(request: WireRequest, answer?: WireAnswer): Access[] {
  const url = new URL(request.url, 'http://s3');
  const action = s3Action(request, url);
  const actions =
    action === 'GetObject' && answer?.status === 404 ? [action, 'ListBucket'] : [action];
  return actions.map((name) => ({ action: `s3:${name}`, resource: url.pathname.split('/')[1] }));
}

function aoss(request: WireRequest): Access[] {
  const actions = [
    'aoss:APIAccessAll',
    permissionFor(request) ?? `aoss:${request.method} ${request.url}`,
  ];
  return actions.map((action) => ({ action, resource: indexOf(request) }));
}

function bedrock(request: WireRequest): Access[] {
  return [{ action: 'bedrock:InvokeModel', resource: modelOf(request) }];
}

export const ACCESS_OF = { dynamodb, sqs, s3, aoss, bedrock };
