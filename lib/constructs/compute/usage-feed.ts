import { Duration } from 'aws-cdk-lib';
import { FilterPattern } from 'aws-cdk-lib/aws-logs';
import { LambdaDestination } from 'aws-cdk-lib/aws-logs-destinations';
import { Construct } from 'constructs';
import { USAGE_LOG_FIELD } from '#contract/queues';
import type { Functions } from './functions';
import type { LogGroups } from './log-groups';

/** Picks the usage events out of the API's log, and hands them to the function that queues them. */
export class UsageFeed extends Construct {
  constructor(scope: Construct, id: string, props: { functions: Functions; logGroups: LogGroups }) {
    super(scope, id);
    const feed = props.functions.add('usageFeed', 'workers', Duration.minutes(1));
    props.logGroups.api.addSubscriptionFilter('UsageEvents', {
      filterPattern: FilterPattern.exists(`$.${USAGE_LOG_FIELD}.kind`),
      destination: new LambdaDestination(feed),
    });
  }
}
