import { Lazy, Stack } from 'aws-cdk-lib';
import type { IRole } from 'aws-cdk-lib/aws-iam';
import * as aoss from 'aws-cdk-lib/aws-opensearchserverless';
import { Construct } from 'constructs';
import { INDEX_PERMISSIONS, type IndexVerb } from '../../access';
import type { Settings } from '../../settings';

/** The least capacity above zero. */
const WARM_OCU = 2;

/** No limit is documented, so a statement's list is kept short. */
const PRINCIPALS_PER_STATEMENT = 20;

/** The index is derived from the table, so the collection is never retained. */
export class Search extends Construct {
  readonly collection: aoss.CfnCollection;
  private readonly roleArns = new Map<IndexVerb, string[]>();

  constructor(scope: Construct, id: string, { keepSearchWarm, maxSearchOcu }: Settings) {
    super(scope, id);
    const name = Stack.of(this).stackName;
    const Rules = [{ ResourceType: 'collection', Resource: [`collection/${name}`] }];

    const group = new aoss.CfnCollectionGroup(this, 'Group', {
      name,
      generation: 'NEXTGEN',
      // NextGen refuses DISABLED.
      standbyReplicas: 'ENABLED',
      capacityLimits: {
        minIndexingCapacityInOcu: 0,
        maxIndexingCapacityInOcu: maxSearchOcu,
        minSearchCapacityInOcu: keepSearchWarm ? WARM_OCU : 0,
        maxSearchCapacityInOcu: maxSearchOcu,
      },
    });
    const encryption = new aoss.CfnSecurityPolicy(this, 'Encryption', {
      name,
      type: 'encryption',
      policy: JSON.stringify({ Rules, AWSOwnedKey: true }),
    });
    // The functions are outside any VPC. Every request must still be signed by an admitted role.
    const network = new aoss.CfnSecurityPolicy(this, 'Network', {
      name,
      type: 'network',
      policy: JSON.stringify([{ Rules, AllowFromPublic: true }]),
    });
    this.collection = new aoss.CfnCollection(this, 'Collection', {
      name,
      type: 'VECTORSEARCH',
      collectionGroupName: name,
    });
    this.collection.node.addDependency(group, encryption, network);

    new aoss.CfnAccessPolicy(this, 'DataAccess', {
      name,
      type: 'data',
      policy: Lazy.string({ produce: () => JSON.stringify(this.statements(name)) }),
    });
  }

  admit({ roleArn }: IRole, verb: IndexVerb): void {
    this.roleArns.set(verb, [...(this.roleArns.get(verb) ?? []), roleArn]);
  }

  private statements(name: string): object[] {
    return [...this.roleArns].flatMap(([verb, arns]) => {
      const Rules = [rule('index', `${name}/assets-*`, INDEX_PERMISSIONS[verb])];
      // Creating an index has been seen to need this as well.
      if (verb === 'create') Rules.push(rule('collection', name, ['aoss:CreateCollectionItems']));
      return chunks(arns, PRINCIPALS_PER_STATEMENT).map((Principal) => ({ Rules, Principal }));
    });
  }
}

function rule(type: string, resource: string, permissions: readonly string[]): object {
  return { ResourceType: type, Resource: [`${type}/${resource}`], Permission: permissions };
}

function chunks(items: string[], size: number): string[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, at) => items.slice(at * size, (at + 1) * size));
}
