import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemblyFolder } from './stages';

export const REGION = 'eu-west-1';
export const ACCOUNT = '123456789012';

const PSEUDO = {
  'AWS::Region': REGION,
  'AWS::AccountId': ACCOUNT,
  'AWS::Partition': 'aws',
  'AWS::URLSuffix': 'amazonaws.com',
};

/** As CloudFormation would, except that a resource's value is `<Id>` or `<Id.Attribute>`. */
function resolved(value) {
  if (Array.isArray(value)) return value.map(resolved);
  if (typeof value !== 'object' || value === null) return value;
  if (value.Ref) return PSEUDO[value.Ref] ?? `<${shortId(value.Ref)}>`;
  if (value['Fn::GetAtt']) return `<${shortId(value['Fn::GetAtt'][0])}.${value['Fn::GetAtt'][1]}>`;
  if (value['Fn::Join']) return resolved(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolved(item)]));
}

const shortId = (logicalId) => logicalId.replace(/[0-9A-F]{8}$/, '');

/** A synthesised stage. A resource is its properties, with its `id` and the rest beside them. */
function readTemplate(stage) {
  const folder = assemblyFolder(stage);
  const file = join(folder, `stillroom-${stage}.template.json`);
  if (!existsSync(file)) throw new Error('Nothing is synthesised yet: run npm run test:stack');

  const { Resources, Outputs } = resolved(JSON.parse(readFileSync(file, 'utf8')));
  const resources = Object.entries(Resources).map(
    ([id, { Properties, Type, DependsOn, ...rest }]) => ({
      ...Properties,
      ...rest,
      id: shortId(id),
      type: Type.replace(/^AWS::/, ''),
      dependsOn: (DependsOn ?? []).map(shortId),
    }),
  );
  const all = (type) => resources.filter((resource) => resource.type === type);

  function one(type, id?) {
    const found = all(type).filter((resource) => id === undefined || resource.id === id);
    if (found.length !== 1) throw new Error(`There are ${found.length} of ${type} ${id ?? ''}`);
    return found[0];
  }

  /** Every statement of every policy of the function's role. */
  function statementsOf(name) {
    const roleId = one('Lambda::Function', `Functions${name}`).Role.slice(1, -'.Arn>'.length);
    const role = one('IAM::Role', roleId);
    if (role.ManagedPolicyArns) throw new Error(`${name} has a managed policy`);
    const attached = all('IAM::Policy').filter(({ Roles }) => Roles.includes(`<${roleId}>`));
    return [...role.Policies, ...attached].flatMap(
      ({ PolicyDocument }) => PolicyDocument.Statement,
    );
  }

  const outputs = Object.fromEntries(
    Object.entries(Outputs).map(([name, { Value }]) => [name, Value]),
  );
  const functions = Object.fromEntries(
    all('Lambda::Function')
      .filter(({ id }) => id.startsWith('Functions'))
      .map((resource) => [resource.id.slice('Functions'.length), resource]),
  );
  const assetFolder = (key) => join(folder, `asset.${key.replace(/\.zip$/, '')}`);
  return { folder, file, resources, outputs, functions, all, one, statementsOf, assetFolder };
}

export const plain = readTemplate('prod');
export const crowded = readTemplate('crowdedtothebrim');
