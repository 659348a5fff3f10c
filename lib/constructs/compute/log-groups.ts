import { RemovalPolicy, Stack } from 'aws-cdk-lib';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';

export class LogGroups extends Construct {
  /** Every endpoint, and the authorizer. */
  readonly api = this.group('Api', `/${Stack.of(this).stackName}/api`);
  readonly workers = this.group('Workers', `/${Stack.of(this).stackName}/workers`);
  /** Unnamed: a late line from the CDK's own functions can bring it back after a destroy. */
  readonly deployment = this.group('Deployment');

  private group(id: string, logGroupName?: string): LogGroup {
    return new LogGroup(this, id, {
      logGroupName,
      retention: RetentionDays.ONE_MONTH,
      removalPolicy: RemovalPolicy.DESTROY,
    });
  }
}
