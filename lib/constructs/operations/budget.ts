import { CfnBudget } from 'aws-cdk-lib/aws-budgets';
import { Construct } from 'constructs';
import type { Settings } from '../../settings';

/** Watches the whole account, because a filter by tag sees nothing until the tag is activated. */
export class Budget extends Construct {
  constructor(scope: Construct, id: string, { monthlyBudget, alarmEmail }: Settings) {
    super(scope, id);
    if (!monthlyBudget || !alarmEmail) return;

    new CfnBudget(this, 'Monthly', {
      budget: {
        budgetType: 'COST',
        timeUnit: 'MONTHLY',
        budgetLimit: { amount: monthlyBudget, unit: 'USD' },
      },
      notificationsWithSubscribers: ['FORECASTED', 'ACTUAL'].map((notificationType) => ({
        notification: { notificationType, comparisonOperator: 'GREATER_THAN', threshold: 100 },
        subscribers: [{ subscriptionType: 'EMAIL', address: alarmEmail }],
      })),
    });
  }
}
