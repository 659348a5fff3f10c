import { exec } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { FONTS_FOLDER } from '#lib/artifacts';
import manifest from '#package.json';

const INSTALL =
  'npm install --os=linux --cpu=arm64 --libc=glibc ' +
  '--include=optional --ignore-scripts --no-bin-links --no-audit --no-fund';

/** Lambda has no fonts, and without any, the text of an SVG is drawn as empty boxes. */
const FONTS = ['Sans', 'Sans-Bold', 'Serif', 'Serif-Bold', 'SansMono'];
const FONT_FILES = [
  'scripts/lambda/fonts.conf',
  'node_modules/dejavu-fonts-ttf/LICENSE',
  ...FONTS.map((font) => `node_modules/dejavu-fonts-ttf/ttf/DejaVu${font}.ttf`),
];

/** The decoders load their WebAssembly from beside their code, so none of them is bundled. */
const PACKAGES = ['sharp', 'libheif-js', 'libraw-wasm', '@hyzyla/pdfium'] as const;
const dependencies = Object.fromEntries(
  PACKAGES.map((name) => [name, manifest.dependencies[name]]),
);

async function installSharp(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ dependencies }));
  // npm keeps the versions and hashes of a lock file that it finds.
  await cp('package-lock.json', join(folder, 'package-lock.json'));
  await promisify(exec)(INSTALL, { cwd: folder });
}

async function recipeHash(): Promise<string> {
  const hash = createHash('sha256').update(INSTALL + JSON.stringify(dependencies));
  for (const file of FONT_FILES) hash.update(await readFile(file));
  return hash.digest('hex').slice(0, 12);
}

/** sharp as Lambda's arm64 needs it, whatever this machine is, and the decoders. They are downloaded once. */
export async function buildSharpLayer(): Promise<string> {
  const layer = resolve('node_modules/.cache/sharp-layer', await recipeHash());
  if (existsSync(layer)) return layer;

  const draft = `${layer}.draft`;
  await rm(draft, { recursive: true, force: true });
  await installSharp(join(draft, 'nodejs'));
  for (const file of FONT_FILES) await cp(file, join(draft, FONTS_FOLDER, basename(file)));
  await rename(draft, layer);
  return layer;
}
