import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, StreamViewType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { HttpMethods, type Bucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { PASSING_FOLDER } from '#contract/cdn';
import { JOB_KINDS } from '#contract/job-kinds';
import type { Settings } from '../../settings';
import { PrivateBucket } from './private-bucket';
import { MESSAGE_LIFE, type Queues } from './queues';

/** As far back as the table can be restored, so that restored rows can find their files. */
const OLD_VERSION_LIFE = Duration.days(35);

/** A file must still be there when its notice comes back from the dead letters. */
const UNREAD_FILE_LIFE = Duration.days(2 * MESSAGE_LIFE.toDays());

/** The map of an import from URLs is the file that is kept longest. */
const JOB_FILE_LIFE = Duration.days(JOB_KINDS.url_import.keptDays + 1);

export class Storage extends Construct {
  readonly table: Table;
  readonly images: Bucket;
  readonly staging: Bucket;
  readonly downloads: Bucket;
  readonly logs: Bucket;

  constructor(scope: Construct, id: string, props: { settings: Settings; queues: Queues }) {
    super(scope, id);
    // Unlike RETAIN, this leaves nothing behind when the first deploy fails.
    const removalPolicy = props.settings.retainData
      ? RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE
      : RemovalPolicy.DESTROY;

    this.table = new Table(this, 'Table', {
      partitionKey: { name: 'pk', type: AttributeType.STRING },
      sortKey: { name: 'sk', type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: 'expires_at',
      stream: StreamViewType.NEW_AND_OLD_IMAGES,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      removalPolicy,
    });

    // A signature is what admits a request to either bucket, so any page may send one.
    this.images = new PrivateBucket(this, 'Images', {
      versioned: true,
      lifecycleRules: [
        {
          noncurrentVersionExpiration: OLD_VERSION_LIFE,
          expiredObjectDeleteMarker: true,
          abortIncompleteMultipartUploadAfter: Duration.days(1),
        },
        {
          prefix: PASSING_FOLDER,
          expiration: Duration.days(1),
          noncurrentVersionExpiration: Duration.days(1),
        },
      ],
      cors: [{ allowedOrigins: ['*'], allowedMethods: [HttpMethods.GET, HttpMethods.HEAD] }],
      removalPolicy,
    });
    this.staging = new PrivateBucket(this, 'Staging', {
      lifecycleRules: [
        { expiration: UNREAD_FILE_LIFE, abortIncompleteMultipartUploadAfter: Duration.days(1) },
      ],
      cors: [
        {
          allowedOrigins: ['*'],
          allowedMethods: [HttpMethods.POST],
          allowedHeaders: ['*'],
          maxAge: Duration.hours(2).toSeconds(),
        },
      ],
    });
    // A job's files are removed when it expires, and by these rules whatever that misses.
    this.downloads = new PrivateBucket(this, 'Downloads', {
      lifecycleRules: [
        { expiration: JOB_FILE_LIFE, abortIncompleteMultipartUploadAfter: Duration.days(1) },
      ],
      cors: [{ allowedOrigins: ['*'], allowedMethods: [HttpMethods.GET] }],
    });

    this.logs = new PrivateBucket(this, 'Logs', {
      lifecycleRules: [{ expiration: UNREAD_FILE_LIFE }],
    });

    props.queues.announceFiles(this.staging, 'ingest');
    props.queues.announceFiles(this.logs, 'logs');
  }
}
