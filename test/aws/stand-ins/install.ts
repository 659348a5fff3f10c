import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import envPaths from 'env-paths';

const VERSIONS = { moto: '5.2', seaweedfs: '4.18', opensearch: '3.5.0' };
const CACHE = join(envPaths('stillroom', { suffix: '' }).cache, 'stand-ins');

async function run(command: string, args: string[], environment = {}) {
  const options = { cwd: CACHE, env: { ...process.env, ...environment }, maxBuffer: 2 ** 26 };
  await promisify(execFile)(command, args, options).catch((error) => {
    if (error.code !== 'ENOENT') throw new Error(`${error.message}\n${error.stdout}`);
    throw new Error(
      `Installing the stand-ins takes python3, micromamba and mvn: ${command} is missing.`,
    );
  });
}

/** These installs cannot be moved once made, so a mark tells a whole one from one cut short. */
async function cached(name: keyof typeof VERSIONS, install: (folder: string) => Promise<void>) {
  const folder = join(CACHE, `${name}-${VERSIONS[name]}`);
  const mark = join(folder, '.installed');
  if (existsSync(mark)) return folder;

  console.log(`Installing ${name} ${VERSIONS[name]} in ${folder}`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(CACHE, { recursive: true });
  await install(folder);
  await writeFile(mark, '');
  return folder;
}

function fromCondaForge(folder: string, name: keyof typeof VERSIONS) {
  const wanted = `${name}=${VERSIONS[name]}`;
  return run('micromamba', ['create', '-y', '-p', folder, '-c', 'conda-forge', wanted]);
}

export function openSearchPaths(folder: string) {
  return { home: join(folder, 'libexec/opensearch'), java: join(folder, 'lib/jvm') };
}

async function installMoto(folder: string) {
  await run('python3', ['-m', 'venv', folder]);
  // moto's own `server` extra brings what every other service needs, too.
  const packages = [`moto[dynamodb,sqs]==${VERSIONS.moto}.*`, 'flask', 'flask-cors'];
  await run(join(folder, 'bin/pip'), ['install', '--disable-pip-version-check', ...packages]);
}

async function installOpenSearch(folder: string) {
  await fromCondaForge(folder, 'opensearch');
  const version = `${VERSIONS.opensearch}.0`;
  const artifact = `org.opensearch.plugin:opensearch-knn:${version}:zip`;
  await run('mvn', [
    '-B',
    'dependency:copy',
    `-Dartifact=${artifact}`,
    `-DoutputDirectory=${folder}`,
  ]);

  const { home, java } = openSearchPaths(folder);
  const plugin = pathToFileURL(join(folder, `opensearch-knn-${version}.zip`)).href;
  await mkdir(join(home, 'plugins'), { recursive: true });
  await run(join(home, 'bin/opensearch-plugin'), ['install', '--batch', plugin], {
    OPENSEARCH_JAVA_HOME: java,
  });
}

/** Gives the folder of each. */
export async function installStandIns() {
  return {
    moto: await cached('moto', installMoto),
    seaweedfs: await cached('seaweedfs', (folder) => fromCondaForge(folder, 'seaweedfs')),
    opensearch: await cached('opensearch', installOpenSearch),
  };
}
