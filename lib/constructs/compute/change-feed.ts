import { Duration } from 'aws-cdk-lib';
import { Metric } from 'aws-cdk-lib/aws-cloudwatch';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import type { Bucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { FOLLOWED_SORT_KEYS, MAX_ATTEMPTS } from '#contract/queues';
import { PrivateBucket } from '../data/private-bucket';
import type { Storage } from '../data/storage';
import type { Functions } from './functions';
import { allowOnBucket } from './statements';

/** The stream forgets a change after 24 hours. */
const MAX_RECORD_AGE = Duration.hours(20);

/** The one reader of the table's stream. */
export class ChangeFeed extends Construct {
  readonly reader: lambda.Function;
  /**
   * A change that keeps failing would hold up all behind it, so it is set aside here. A queue would
   * be given only its position in the stream, which is worthless a day later.
   */
  readonly failures: Bucket;
  readonly setAside: Metric;

  constructor(scope: Construct, id: string, props: { functions: Functions; storage: Storage }) {
    super(scope, id);
    const { table } = props.storage;
    this.reader = props.functions.add('changeFeed', 'workers', Duration.minutes(1));
    this.failures = new PrivateBucket(this, 'Failures');

    table.grantStreamRead(this.reader);
    for (const statement of allowOnBucket(this.failures, ['put', 'list'])) {
      this.reader.addToRolePolicy(statement);
    }

    const followed = { dynamodb: { Keys: { sk: { S: FOLLOWED_SORT_KEYS } } } };
    const mapping = this.reader.addEventSourceMapping('Stream', {
      eventSourceArn: table.tableStreamArn,
      startingPosition: lambda.StartingPosition.TRIM_HORIZON,
      filters: [lambda.FilterCriteria.filter(followed)],
      batchSize: 100,
      reportBatchItemFailures: true,
      bisectBatchOnError: true,
      retryAttempts: MAX_ATTEMPTS,
      maxRecordAge: MAX_RECORD_AGE,
      // The CDK's S3OnFailureDestination would also let the reader read and delete them.
      onFailure: { bind: () => ({ destination: this.failures.bucketArn }) },
      metricsConfig: { metrics: [lambda.MetricType.EVENT_COUNT] },
    });
    this.setAside = new Metric({
      namespace: 'AWS/Lambda',
      metricName: 'OnFailureDestinationDeliveredEventCount',
      dimensionsMap: { EventSourceMappingUUID: mapping.eventSourceMappingId },
      statistic: 'Sum',
    });
  }
}
