import { randomUUID } from 'node:crypto';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { DynamoDBStreams } from '@aws-sdk/client-dynamodb-streams';
import { S3 } from '@aws-sdk/client-s3';
import { SQS } from '@aws-sdk/client-sqs';
import { QUEUE_NAMES, type QueueName } from '#contract/queues';
import { parseTariff } from '#contract/tariff';
import { indexName } from '#lambdas/aws/opensearch/index-schema';
import { PROBE } from '#lambdas/aws/opensearch/prove-search';
import { objectCreatedEvent } from '#local/lambda/s3-event';
import { openCollection } from '../services/collection';
import { clerkStandIn } from '../../support/providers';
import { FakeBedrock, MODELS } from '../services/fake-bedrock';
import { isFormUpload } from '../services/iam-actions';
import { json, listen, relayTo, type Service, type WireRequest } from '../services/loopback';
import { OPERATOR, REGION, SECRET_KEY, standIns } from '../stand-ins/addresses';
import { Wire } from './wire';

const BUCKETS = ['staging', 'images', 'downloads', 'logs'];

/** Leaves a client nothing of the developer's own account, and nowhere to go but the loopback. */
function adoptEnvironment(variables: Record<string, string>) {
  for (const name of Object.keys(process.env))
    if (name.startsWith('AWS_')) delete process.env[name];
  Object.assign(process.env, variables, {
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: OPERATOR,
    AWS_SECRET_ACCESS_KEY: SECRET_KEY,
    AWS_ENDPOINT_URL: standIns().moto,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: '/dev/null',
    AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  });
}

async function createTable(dynamodb: DynamoDB, TableName: string) {
  const { TableDescription } = await dynamodb.createTable({
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: ['pk', 'sk'].map((AttributeName) => ({
      AttributeName,
      AttributeType: 'S',
    })),
    KeySchema: [
      { AttributeName: 'pk', KeyType: 'HASH' },
      { AttributeName: 'sk', KeyType: 'RANGE' },
    ],
    StreamSpecification: { StreamEnabled: true, StreamViewType: 'NEW_AND_OLD_IMAGES' },
  });
  return TableDescription.LatestStreamArn;
}

/** SeaweedFS sends no notices, so they are sent for it. */
function noticingUploads(s3: Service, notify: (bucket: string, key: string) => Promise<unknown>) {
  return async (request: WireRequest) => {
    const answer = await s3(request);
    if (isFormUpload(request) && answer.status === 204) {
      const headers = { 'content-type': request.headers['content-type'] };
      const form = await new Response(request.body, { headers }).formData();
      await notify(request.url.split('/')[1], form.get('key') as string);
    }
    // Of the functions, only the import from URLs stages files. These tests' go in one part.
    const [, bucket, key] = /^\/([^/]+-staging)\/([^?]+)/.exec(request.url) ?? [];
    const isImport = request.headers.authorization?.includes('Credential=fetching/');
    if (key && isImport && request.method === 'PUT' && answer.status === 200)
      await notify(bucket, key);
    return answer;
  };
}

/** What the stack would create, on the stand-ins and under names of its own. Sets `process.env`. */
export async function deploy({ callsFile }: { callsFile?: string } = {}) {
  const { moto, seaweedfs } = standIns();
  const name = `test-${randomUUID()}`;
  adoptEnvironment({});
  const operator = {
    dynamodb: new DynamoDB({ endpoint: moto }),
    streams: new DynamoDBStreams({ endpoint: moto }),
    sqs: new SQS({ endpoint: moto }),
    s3: new S3({ endpoint: seaweedfs }),
  };
  const wire = new Wire(callsFile);
  const collection = openCollection();
  const bedrock = new FakeBedrock();
  const { keySet, signIn } = await clerkStandIn();
  const clerk = await listen(() => json(200, keySet));

  const streamArn = await createTable(operator.dynamodb, wire.knows('table', name));
  const bucketName = (bucket: string) => `${name}-${bucket}`;
  for (const bucket of BUCKETS)
    await operator.s3.createBucket({ Bucket: wire.knows(bucket, bucketName(bucket)) });

  const queuePrefix = `${moto}/123456789012/${name}-`;
  const queueUrl = (queue: QueueName) => queuePrefix + queue;
  for (const queue of QUEUE_NAMES) {
    await operator.sqs.createQueue({
      QueueName: `${name}-${queue}`,
      Attributes: { VisibilityTimeout: '300' },
    });
    wire.knows(`queue:${queue}`, queueUrl(queue));
  }

  const send = (queue: QueueName, body: unknown) =>
    operator.sqs.sendMessage({ QueueUrl: queueUrl(queue), MessageBody: JSON.stringify(body) });
  const notify = (bucket: string, key: string) =>
    send(bucket === bucketName('logs') ? 'logs' : 'ingest', objectCreatedEvent(bucket, key, 0));

  for (const model of [MODELS.nova, MODELS.titan]) {
    wire.knows('index', indexName(wire.knows('embeddingModel', model)));
  }
  wire.knows('index', indexName(PROBE));
  const environment = {
    TABLE_NAME: name,
    ...Object.fromEntries(
      BUCKETS.map((bucket) => [`${bucket.toUpperCase()}_BUCKET`, bucketName(bucket)]),
    ),
    QUEUE_URL_PREFIX: queuePrefix,
    SEARCH_ENDPOINT: await wire.carry('aoss', collection.serve),
    BEDROCK_REGION: REGION,
    EMBEDDING_MODEL: MODELS.nova,
    VISION_MODEL: wire.knows('visionModel', MODELS.vision),
    TARIFF: JSON.stringify(parseTariff('{}')),
    CLERK_ISSUER: process.env.STILLROOM_TEST_ISSUER ?? clerk.url,
  };
  adoptEnvironment({
    ...environment,
    AWS_ENDPOINT_URL_DYNAMODB: await wire.carry('dynamodb', relayTo(moto)),
    AWS_ENDPOINT_URL_SQS: await wire.carry('sqs', relayTo(moto)),
    AWS_ENDPOINT_URL_S3: await wire.carry('s3', noticingUploads(relayTo(seaweedfs), notify)),
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: await wire.carry('bedrock', bedrock.serve),
  });

  async function close() {
    wire.close();
    clerk.close();
    await Promise.all([collection.close(), operator.dynamodb.deleteTable({ TableName: name })]);
  }

  return {
    signIn,
    environment,
    operator,
    wire,
    collection,
    bedrock,
    streamArn,
    queueUrl,
    send,
    notify,
    close,
  };
}

export type Deployment = Awaited<ReturnType<typeof deploy>>;
