import type { S3Event } from 'aws-lambda';
import { ACCOUNT, REGION } from './context';

/** S3's notice of a file that arrived by a presigned POST. It form-encodes the key. */
export function objectCreatedEvent(bucket: string, key: string, size: number): S3Event {
  const encodedKey = encodeURIComponent(key).replaceAll('%2F', '/').replaceAll('%20', '+');
  const owner = { principalId: ACCOUNT };
  return {
    Records: [
      {
        eventVersion: '2.1',
        eventSource: 'aws:s3',
        awsRegion: REGION,
        eventTime: new Date().toISOString(),
        eventName: 'ObjectCreated:Post',
        userIdentity: owner,
        requestParameters: { sourceIPAddress: '127.0.0.1' },
        responseElements: { 'x-amz-request-id': '', 'x-amz-id-2': '' },
        s3: {
          s3SchemaVersion: '1.0',
          configurationId: 'ingest',
          bucket: { name: bucket, ownerIdentity: owner, arn: `arn:aws:s3:::${bucket}` },
          object: { key: encodedKey, size, eTag: '', sequencer: Date.now().toString(16) },
        },
      },
    ],
  };
}
