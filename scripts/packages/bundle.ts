import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import type { Files } from './npm-tarball';

async function licenceOf(folder: string): Promise<string> {
  const manifest = await readFile(join(folder, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<
    'name' | 'version' | 'license',
    string
  >;
  const file = (await readdir(folder)).sort().find((file) => /^licen[cs]e/i.test(file));
  const text = file ? await readFile(join(folder, file), 'utf8') : license;
  return `${name} ${version}\n\n${text.trim()}\n`;
}

/** Builds that need nothing installed, with the licences of the libraries that are inside them. */
export async function bundle(...builds: BuildOptions[]): Promise<Files> {
  const files: Files = {};
  const libraries = new Set<string>();
  for (const options of builds) {
    const { outputFiles, metafile } = await build({
      logLevel: 'warning',
      ...options,
      outdir: '.',
      bundle: true,
      write: false,
      metafile: true,
    });
    for (const { path, contents } of outputFiles) {
      files[relative('.', path).replaceAll('\\', '/')] = contents;
    }
    for (const input of Object.keys(metafile.inputs)) {
      const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
      if (folder) libraries.add(folder);
    }
  }
  const licences = await Promise.all([...libraries].sort().map(licenceOf));
  return { ...files, 'THIRD-PARTY-LICENSES': licences.join(`\n${'-'.repeat(80)}\n\n`) };
}
