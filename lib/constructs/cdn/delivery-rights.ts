import { Aws } from 'aws-cdk-lib';
import { PolicyDocument, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Bucket } from 'aws-cdk-lib/aws-s3';
import type { Construct } from 'constructs';
import { allow } from '../compute/statements';

/** CloudFront's log delivery exists only here, wherever the bucket is. */
export const DELIVERY_REGION = 'us-east-1';

const DELIVERY_ACTIONS = [
  'logs:PutDeliverySource',
  'logs:GetDeliverySource',
  'logs:DeleteDeliverySource',
  'logs:PutDeliveryDestination',
  'logs:GetDeliveryDestination',
  'logs:DeleteDeliveryDestination',
  'logs:CreateDelivery',
  'logs:GetDelivery',
  'logs:UpdateDeliveryConfiguration',
  'logs:DeleteDelivery',
];

export function deliveryArn(resource: string): string {
  return `arn:${Aws.PARTITION}:logs:${DELIVERY_REGION}:${Aws.ACCOUNT_ID}:${resource}`;
}

export function admitDelivery(name: string, bucket: Bucket): void {
  bucket.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('delivery.logs.amazonaws.com')],
      actions: ['s3:PutObject'],
      resources: [bucket.arnForObjects('*')],
      conditions: {
        StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID },
        ArnLike: { 'aws:SourceArn': deliveryArn(`delivery-source:${name}`) },
      },
    }),
  );
}

/** It does not name the distribution, so it is made early and has taken hold when it is used. */
export function deliveryRole(scope: Construct, name: string, bucket: Bucket, log: LogGroup): Role {
  const parts = [`delivery-source:${name}`, `delivery-destination:${name}`, 'delivery:*'];
  const distributions = `arn:${Aws.PARTITION}:cloudfront::${Aws.ACCOUNT_ID}:distribution/*`;
  const statements = [
    ...allow(DELIVERY_ACTIONS, parts.map(deliveryArn)),
    ...allow(['cloudfront:AllowVendedLogDeliveryForResource'], [distributions]),
    // CloudWatch Logs checks the bucket's policy, and may add to it, in its caller's name.
    ...allow(['s3:GetBucketPolicy', 's3:PutBucketPolicy'], [bucket.bucketArn]),
    ...allow(['logs:CreateLogStream', 'logs:PutLogEvents'], [log.logGroupArn]),
  ];
  return new Role(scope, 'Role', {
    assumedBy: new ServicePrincipal('lambda.amazonaws.com'),
    inlinePolicies: { delivery: new PolicyDocument({ statements }) },
  });
}
