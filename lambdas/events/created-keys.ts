import type { S3Event } from 'aws-lambda';

/** S3's first message is a test event without records, and it form-encodes keys. */
export function createdKeys({ Records = [] }: Partial<S3Event>): string[] {
  return Records.map(({ s3 }) => decodeURIComponent(s3.object.key.replaceAll('+', ' ')));
}
