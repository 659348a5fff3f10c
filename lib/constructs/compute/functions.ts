import { Stack, type Duration } from 'aws-cdk-lib';
import { PolicyDocument, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { Construct, DependencyGroup } from 'constructs';
import { ACCESS } from '../../access';
import type { Artifacts, FunctionName } from '../../artifacts';
import { environmentFor } from './environment';
import type { LogGroups } from './log-groups';
import type { Resources } from './resources';
import { allow, statementsFor } from './statements';

/** Lambda deals out processor time by memory, so less than this makes a cold start slow. */
const MEMORY_MB = 1024;

/**
 * Lambda takes 15 control requests a second, and CloudFormation starts all that it can at once.
 * The main stack and the three nested ones each make or change this many functions at a time.
 */
const WAVE = 3;

/** These run first, and hold the others back. */
const GATES: FunctionName[] = ['checkAccount', 'setUp'];

interface Options extends Pick<lambda.FunctionProps, 'recursiveLoop'> {
  within?: Construct;
}

interface Props {
  resources: Resources;
  artifacts: Artifacts;
  logGroups: LogGroups;
}

/** Makes each function from its bundle and its line of the access table, in two resources. */
export class Functions extends Construct {
  /** No function but the gates is created or updated until these are. */
  readonly prerequisites = new DependencyGroup();
  private readonly sharp: lambda.LayerVersion;
  private readonly made: lambda.CfnFunction[] = [];

  constructor(
    scope: Construct,
    id: string,
    private readonly props: Props,
  ) {
    super(scope, id);
    this.sharp = new lambda.LayerVersion(this, 'Sharp', {
      description:
        'sharp for arm64, the decoders of HEIC, RAW and PDF, and fonts for the text in an SVG',
      code: lambda.Code.fromAsset(props.artifacts.sharpLayer),
    });
  }

  add(
    name: FunctionName,
    logTo: 'api' | 'workers' | 'deployment',
    timeout: Duration,
    { within = this, ...more }: Options = {},
  ): lambda.Function {
    const { resources, artifacts, logGroups } = this.props;
    const { maxMemoryMb } = resources.settings;
    const bundle = artifacts.bundles[name];
    const access = ACCESS[name];
    const logGroup = logGroups[logTo];

    const statements = [
      ...allow(['logs:CreateLogStream', 'logs:PutLogEvents'], [logGroup.logGroupArn]),
      ...statementsFor(access, resources),
    ];
    // The collection's access policy names these roles, and comes before the nested stacks.
    const role = new Role(access.index ? this : within, `${name}Role`, {
      assumedBy: new ServicePrincipal('lambda.amazonaws.com'),
      inlinePolicies: { handler: new PolicyDocument({ statements }) },
    });
    if (access.index) resources.search.admit(role, access.index);

    const handler = new lambda.Function(within, name, {
      description: name,
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      code: lambda.Code.fromAsset(bundle.folder),
      handler: 'index.handler',
      layers: bundle.usesSharp ? [this.sharp] : [],
      memorySize: bundle.usesSharp ? maxMemoryMb : Math.min(MEMORY_MB, maxMemoryMb),
      environment: environmentFor(name, bundle, resources),
      loggingFormat: lambda.LoggingFormat.JSON,
      logGroup,
      role,
      timeout,
      ...more,
    });
    if (!GATES.includes(name)) this.enqueue(handler.node.defaultChild as lambda.CfnFunction);
    return handler;
  }

  private enqueue(resource: lambda.CfnFunction): void {
    const ahead = this.made.filter((other) => Stack.of(other) === Stack.of(resource)).at(-WAVE);
    resource.node.addDependency(this.prerequisites);
    if (ahead) resource.node.addDependency(ahead);
    this.made.push(resource);
  }
}
