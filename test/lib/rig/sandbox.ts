import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { plain, REGION } from './template';
import { node24 } from '../../support/tools';

const RUNTIME = `
const [handler, event] = process.argv.slice(1);
const [file, name] = handler.split('.');
const context = { awsRequestId: 'request', getRemainingTimeInMillis: () => 20000 };
require('./' + file + '.cjs')[name](JSON.parse(event), context)
  .then((result) => ({ result }), (error) => ({ thrown: error.message }))
  .then((outcome) => process.stdout.write('\\n' + JSON.stringify(outcome), () => process.exit()));
`;

/**
 * Lays the synthesised assets out as Lambda does, away from the checkout's node_modules. sharp's
 * JavaScript is the layer's, and only its binaries are this machine's, which may not be arm64.
 */
export function createSandbox(awsUrl) {
  const root = mkdtempSync(join(tmpdir(), 'stillroom-lambda-'));
  const layer = plain.one('Lambda::LayerVersion', 'FunctionsSharp');
  cpSync(plain.assetFolder(layer.Content.S3Key), join(root, 'opt'), { recursive: true });
  mkdirSync(join(root, 'binaries'));
  symlinkSync(resolve('node_modules/@img'), join(root, 'binaries/@img'));

  const relocated = (value) =>
    value
      .replace(/^<SearchCollection\.CollectionEndpoint>$/, awsUrl)
      .replace(`https://sqs.${REGION}.amazonaws.com`, awsUrl)
      .replace(/^\/opt\//, `${root}/opt/`)
      .replace(/^<(\w+)>$/, (_, id) => id.toLowerCase());

  function environmentOf(name) {
    const { Environment, Layers = [], MemorySize } = plain.functions[name];
    const own = Object.entries(Environment?.Variables ?? {}).map(([key, value]) => [
      key,
      relocated(value),
    ]);
    const modules = Layers.length > 0 ? ['opt/nodejs/node_modules', 'binaries'] : [];
    return {
      ...Object.fromEntries(own),
      NODE_PATH: modules.map((folder) => join(root, folder)).join(':'),
      AWS_LAMBDA_FUNCTION_NAME: name,
      AWS_LAMBDA_FUNCTION_MEMORY_SIZE: String(MemorySize),
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: 'test',
      AWS_SECRET_ACCESS_KEY: 'test',
      AWS_SESSION_TOKEN: 'test',
      AWS_ENDPOINT_URL: awsUrl,
      AWS_EC2_METADATA_DISABLED: 'true',
    };
  }

  /** Runs a script as the function, and gives the JSON on the last line that it prints. */
  async function run(name, script, ...args) {
    const cwd = join(root, 'task', name);
    cpSync(plain.assetFolder(plain.functions[name].Code.S3Key), cwd, { recursive: true });
    const options = { cwd, env: environmentOf(name) };
    const { stdout, stderr } = await promisify(execFile)(
      node24(),
      ['-e', script, ...args],
      options,
    );
    return { ...JSON.parse(stdout.trim().split('\n').at(-1)), ...(stderr && { stderr }) };
  }

  return {
    run,
    invoke: (name, event) =>
      run(name, RUNTIME, plain.functions[name].Handler, JSON.stringify(event)),
    remove: () => rmSync(root, { recursive: true }),
  };
}
