import { Aws, Duration, Stack } from 'aws-cdk-lib';
import { ComparisonOperator, TreatMissingData, type Metric } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { FilterPattern } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { Settings } from '../../settings';
import type { Api } from '../api/api';
import type { ChangeFeed } from '../compute/change-feed';
import type { LogGroups } from '../compute/log-groups';
import type { Queues } from '../data/queues';

const is = (field: string, value: string) => FilterPattern.stringValue(`$.${field}`, '=', value);

/** Lambda's own count of errors would miss those that are answered, and include every 401. */
const FAILURE = FilterPattern.any(
  FilterPattern.all(is('level', 'ERROR'), is('service', 'stillroom')),
  is('record.status', 'timeout'),
  is('record.errorType', 'Runtime.*'),
);

interface Props {
  settings: Settings;
  logGroups: LogGroups;
  queues: Queues;
  changeFeed: ChangeFeed;
  api: Api;
}

/** The same few alarms, however many endpoints and queues there are. */
export class Alarms extends Construct {
  private readonly topic = new Topic(this, 'Topic', { enforceSSL: true });

  constructor(scope: Construct, id: string, props: Props) {
    super(scope, id);
    const { settings, logGroups, queues, changeFeed, api } = props;
    if (settings.alarmEmail) this.topic.addSubscription(new EmailSubscription(settings.alarmEmail));
    // Enforcing TLS replaces the default policy, which is what lets alarms publish.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID } },
      }),
    );

    for (const group of ['api', 'workers'] as const) {
      const filter = logGroups[group].addMetricFilter('Failures', {
        filterPattern: FAILURE,
        metricNamespace: Stack.of(this).stackName,
        metricName: `${group}-errors`,
      });
      this.alarm(`${group}-errors`, filter.metric({ statistic: 'Sum' }));
    }
    // A waking index answers 503 too, but never for three periods in a row.
    this.alarm('api-failing', api.rest.metricServerError(), { periods: 3 });
    this.alarm('dead-letters', queues.deadLetters.metricApproximateNumberOfMessagesVisible());
    this.alarm('changes-failed', changeFeed.setAside);
    this.alarm('changes-late', changeFeed.reader.metric('IteratorAge', { statistic: 'Maximum' }), {
      above: Duration.minutes(15).toMilliseconds(),
    });
  }

  private alarm(name: string, metric: Metric, { above = 0, periods = 1 } = {}): void {
    metric
      .createAlarm(this, name, {
        alarmName: `${Stack.of(this).stackName}-${name}`,
        alarmDescription: `See ${name} under Alarms in Stillroom's docs/deploy.md.`,
        comparisonOperator: ComparisonOperator.GREATER_THAN_THRESHOLD,
        threshold: above,
        evaluationPeriods: periods,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      })
      .addAlarmAction(new SnsAction(this.topic));
  }
}
