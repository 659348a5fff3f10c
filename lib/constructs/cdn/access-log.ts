import { Stack } from 'aws-cdk-lib';
import * as cr from 'aws-cdk-lib/custom-resources';
import { Construct } from 'constructs';
import { ACCESS_LOG_FIELDS } from '#contract/cdn';
import type { LogGroups } from '../compute/log-groups';
import type { Storage } from '../data/storage';
import type { Cdn } from './cdn';
import { admitDelivery, deliveryArn, DELIVERY_REGION, deliveryRole } from './delivery-rights';

function call(action: string, parameters: object, id?: cr.PhysicalResourceId): cr.AwsSdkCall {
  return {
    service: 'cloudwatch-logs',
    region: DELIVERY_REGION,
    action,
    parameters,
    physicalResourceId: id,
  };
}

/** CloudFormation also deletes what it failed to create, under an id that names nothing. */
function removal(action: string, parameters: object): cr.AwsSdkCall {
  const ignoreErrorCodesMatching = 'ResourceNotFoundException|ValidationException';
  return { ...call(action, parameters), ignoreErrorCodesMatching };
}

/**
 * Delivers the CDN's access log to its bucket. CloudFormation has resources for this, but a stack
 * in another region cannot hold them, so these make the same calls.
 */
export class AccessLog extends Construct {
  constructor(
    scope: Construct,
    id: string,
    { cdn, storage, logGroups }: { cdn: Cdn; storage: Storage; logGroups: LogGroups },
  ) {
    super(scope, id);
    const name = Stack.of(this).stackName;
    const named = cr.PhysicalResourceId.of(name);
    const logGroup = logGroups.deployment;
    const shared = { role: deliveryRole(this, name, storage.logs, logGroup), logGroup };
    admitDelivery(name, storage.logs);

    const source = new cr.AwsCustomResource(this, 'Source', {
      ...shared,
      onUpdate: call(
        'PutDeliverySource',
        { name, logType: 'ACCESS_LOGS', resourceArn: cdn.distribution.distributionArn },
        named,
      ),
      onDelete: removal('DeleteDeliverySource', { name }),
    });
    const deliveryDestinationConfiguration = { destinationResourceArn: storage.logs.bucketArn };
    const destination = new cr.AwsCustomResource(this, 'Destination', {
      ...shared,
      onUpdate: call(
        'PutDeliveryDestination',
        { name, outputFormat: 'json', deliveryDestinationConfiguration },
        named,
      ),
      onDelete: removal('DeleteDeliveryDestination', { name }),
    });

    const existing = { id: new cr.PhysicalResourceIdReference() };
    const fields = { recordFields: ACCESS_LOG_FIELDS };
    const ends = {
      deliverySourceName: name,
      deliveryDestinationArn: deliveryArn(`delivery-destination:${name}`),
    };
    const delivery = new cr.AwsCustomResource(this, 'Delivery', {
      ...shared,
      onCreate: call(
        'CreateDelivery',
        { ...ends, ...fields },
        cr.PhysicalResourceId.fromResponse('delivery.id'),
      ),
      onUpdate: call('UpdateDeliveryConfiguration', { ...existing, ...fields }),
      onDelete: removal('DeleteDelivery', existing),
    });
    delivery.node.addDependency(source, destination, storage.logs);
  }
}
