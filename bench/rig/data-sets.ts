import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';

const DATA = resolve(process.env.STILLROOM_TEST_DATA ?? '../shared/data');

export interface Labelled {
  path: string;
  label: string;
}

export function inSet(set: string, name: string): string {
  const path = join(DATA, set, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Set STILLROOM_TEST_DATA.`);
  return path;
}

function labelsOf(set: string): Record<string, string>[] {
  return parse(readFileSync(inSet(set, 'labels.csv')), { columns: true });
}

export interface Shot {
  path: string;
  sku: string;
  /** The last part of the category: Tees, Bags. */
  shelf: string;
  colour: string;
}

export function catalogueShots(): Shot[] {
  return labelsOf('catalogue').map(({ file = '', sku = '', category = '', colour = '' }) => ({
    path: inSet('catalogue', file),
    sku,
    shelf: category.slice(category.lastIndexOf('/') + 1),
    colour: colour.toLowerCase(),
  }));
}

/** A set's images with one column of its labels.csv. */
export function labelled(set: string, column: string): Labelled[] {
  const byFile = new Map(labelsOf(set).map((row) => [row.file ?? '', row[column] ?? '']));
  return [...byFile].map(([file, label]) => ({ path: inSet(set, file), label }));
}

export function captioned(): { path: string; captions: string[] }[] {
  const lines = readFileSync(inSet('captions', 'captions.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { file, captions } = JSON.parse(line) as { file: string; captions: string[] };
    return { path: inSet('captions', file), captions };
  });
}

/** One caption for most of those photos, in `en`, `fr`, `de`, `cs` or `zh`. */
export function translatedCaptions(language: string): Labelled[] {
  const lines = readFileSync(inSet('captions', 'languages.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { file = '', [language]: label = '' } = JSON.parse(line) as Record<string, string>;
    return { path: inSet('captions', file), label };
  });
}

export function fullSize(): string[] {
  const names = readdirSync(inSet('full-size', '.')).filter((name) => name.endsWith('.jpg'));
  return names.map((name) => inSet('full-size', name));
}

export function pathsOf(images: { path: string }[]): string[] {
  return images.map(({ path }) => path);
}
