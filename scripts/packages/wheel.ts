import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { zipSync } from 'fflate';
import { parse } from 'smol-toml';
import product from '#package.json';

const FOLDER = 'sdk/python';
const TAG = 'py3-none-any';
/** A ZIP holds local time, so this is the same in every time zone. */
const PACKED_AT = new Date(1985, 9, 26, 12);

export const WHEEL_FILE = `stillroom-${product.version}-${TAG}.whl`;

type Project = Record<'name' | 'version' | 'description' | 'requires-python', string> & {
  dependencies: string[];
};

const lines = (...all: string[]): Buffer => Buffer.from(all.map((line) => `${line}\n`).join(''));

async function metadata(): Promise<Buffer> {
  const project = parse(await readFile(`${FOLDER}/pyproject.toml`, 'utf8')).project as Project;
  if (project.version !== product.version) {
    throw new Error(`Set the version in ${FOLDER}/pyproject.toml to ${product.version}`);
  }
  return lines(
    'Metadata-Version: 2.1',
    `Name: ${project.name}`,
    `Version: ${project.version}`,
    `Summary: ${project.description}`,
    `Requires-Python: ${project['requires-python']}`,
    ...project.dependencies.map((requirement) => `Requires-Dist: ${requirement}`),
  );
}

/** The Python package. It is pure Python, so making it takes no Python. */
export async function wheel(): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const paths = await readdir(`${FOLDER}/src`, { recursive: true });
  for (const path of paths.map((path) => path.replaceAll('\\', '/')).sort()) {
    if (/\.(pyi?|typed)$/.test(path)) files[path] = await readFile(`${FOLDER}/src/${path}`);
  }

  const info = `stillroom-${product.version}.dist-info`;
  files[`${info}/METADATA`] = await metadata();
  files[`${info}/WHEEL`] = lines(
    'Wheel-Version: 1.0',
    'Generator: stillroom',
    'Root-Is-Purelib: true',
    `Tag: ${TAG}`,
  );
  const record = Object.entries(files).map(([path, bytes]) => {
    const hash = createHash('sha256').update(bytes).digest('base64url');
    return `${path},sha256=${hash},${bytes.length}`;
  });
  files[`${info}/RECORD`] = lines(...record, `${info}/RECORD,,`);
  return zipSync(files, { mtime: PACKED_AT });
}
