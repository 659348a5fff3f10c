import { Duration } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import type { Construct } from 'constructs';
import { IMAGE_HEADERS } from '#contract/cdn';
import { pagePolicy } from '#contract/page-policy';
import type { Storage } from '../data/storage';

const BOT_CHECKS = ['https://challenges.cloudflare.com', 'https://*.protect.clerk.com'];

function securityHeaders(policy: string): cloudfront.ResponseSecurityHeadersBehavior {
  return {
    contentSecurityPolicy: { contentSecurityPolicy: policy, override: true },
    contentTypeOptions: { override: true },
    referrerPolicy: {
      referrerPolicy: cloudfront.HeadersReferrerPolicy.SAME_ORIGIN,
      override: true,
    },
    strictTransportSecurity: { accessControlMaxAge: Duration.days(365), override: true },
  };
}

export function pageHeaders(
  scope: Construct,
  clerkHost: string,
  storage: Storage,
): cloudfront.ResponseHeadersPolicy {
  const clerk = `https://${clerkHost}`;
  const uploads = `https://${storage.staging.bucketRegionalDomainName}`;
  // A big original is a redirect to its bucket, and a policy applies after a redirect too.
  const originals = `https://${storage.images.bucketRegionalDomainName}`;
  const policy = pagePolicy({
    'script-src': [clerk, ...BOT_CHECKS],
    'connect-src': [clerk, 'https://*.protect.clerk.com:*', uploads, originals],
    'img-src': ['https://img.clerk.com', originals],
    'frame-src': BOT_CHECKS,
  });
  return new cloudfront.ResponseHeadersPolicy(scope, 'PageHeaders', {
    securityHeadersBehavior: securityHeaders(policy),
  });
}

export function imageHeaders(scope: Construct): cloudfront.ResponseHeadersPolicy {
  return new cloudfront.ResponseHeadersPolicy(scope, 'ImageHeaders', {
    securityHeadersBehavior: securityHeaders(IMAGE_HEADERS['content-security-policy']),
    corsBehavior: {
      accessControlAllowOrigins: [IMAGE_HEADERS['access-control-allow-origin']],
      accessControlAllowMethods: ['GET', 'HEAD'],
      accessControlAllowHeaders: ['*'],
      accessControlAllowCredentials: false,
      originOverride: true,
    },
  });
}
