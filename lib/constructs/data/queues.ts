import { Aws, Duration, Stack } from 'aws-cdk-lib';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { EventType, type Bucket, type CfnBucket } from 'aws-cdk-lib/aws-s3';
import { Queue, QueueEncryption, type QueueProps } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { MAX_ATTEMPTS, QUEUE_NAMES, type QueueName } from '#contract/queues';
import { SCHEDULE } from '../../schedule';

/** The longest that SQS allows. It runs on while a message is a dead letter. */
export const MESSAGE_LIFE = Duration.days(14);

export class Queues extends Construct {
  /** Shared, because one redrive then sends every message back to the queue that it came from. */
  readonly deadLetters: Queue;
  readonly named: Record<QueueName, Queue>;
  private readonly prefix = `${Stack.of(this).stackName}-`;
  readonly urlPrefix = `https://sqs.${Aws.REGION}.${Aws.URL_SUFFIX}/${Aws.ACCOUNT_ID}/${this.prefix}`;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.deadLetters = this.queue('dead-letters');
    const deadLetterQueue = { queue: this.deadLetters, maxReceiveCount: MAX_ATTEMPTS };
    const queues = QUEUE_NAMES.map((name) => [
      name,
      this.queue(name, { visibilityTimeout: SCHEDULE[name].retryAfter, deadLetterQueue }),
    ]);
    this.named = Object.fromEntries(queues) as Record<QueueName, Queue>;
  }

  /**
   * S3 tries the queue when it makes the bucket, so the queue's policy comes first and cannot
   * name the bucket. The CDK's own way round that is a function that may reconfigure buckets.
   */
  announceFiles(bucket: Bucket, name: QueueName): void {
    const queue = this.named[name];
    const { policyDependable } = queue.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('s3.amazonaws.com')],
        actions: ['sqs:SendMessage'],
        resources: [queue.queueArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID } },
      }),
    );
    const resource = bucket.node.defaultChild as CfnBucket;
    resource.notificationConfiguration = {
      queueConfigurations: [{ event: EventType.OBJECT_CREATED, queue: queue.queueArn }],
    };
    if (policyDependable) resource.node.addDependency(policyDependable);
  }

  private queue(name: string, props?: QueueProps): Queue {
    return new Queue(this, name, {
      ...props,
      queueName: this.prefix + name,
      retentionPeriod: MESSAGE_LIFE,
      // S3 cannot write to a queue under the AWS-managed KMS key.
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
    });
  }
}
