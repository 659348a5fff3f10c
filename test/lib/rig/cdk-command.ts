import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { devNull } from 'node:os';
import { promisify } from 'node:util';

/** Runs `cdk synth` as an operator would, with a loopback server that refuses it in AWS's place. */
export async function cdkSynth(settings: Record<string, string>, ...args: string[]) {
  const aws = createServer((_request, response) => response.writeHead(403).end());
  await once(aws.listen(0, '127.0.0.1'), 'listening');
  const env = {
    ...process.env,
    AWS_PROFILE: undefined,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_ENDPOINT_URL: `http://127.0.0.1:${aws.address().port}`,
    AWS_REGION: 'eu-west-1',
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_EC2_METADATA_DISABLED: 'true',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
    CDK_DISABLE_VERSION_CHECK: 'true',
  };
  const context = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const command = ['synth', '--quiet', '--no-notices', '--no-lookups', ...context, ...args];
  try {
    return await promisify(execFile)('node_modules/.bin/cdk', command, { env });
  } finally {
    aws.close();
  }
}
