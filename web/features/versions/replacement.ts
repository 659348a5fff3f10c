import type { NameMatch } from '#sdk/types';

export type NamedImage = NameMatch['candidates'][number];

/** A file or an arrival, and what its name points to. */
export interface Replacement extends NameMatch {
  key: number;
  /** Absent for an arrival, which has a `source`. */
  upload?: { file: File; sha256: string };
}

export interface PlannedReplacement extends Replacement {
  /** The image that it is set to replace. */
  target: NamedImage | null;
  /** An earlier row has the same target, so this one is held back. */
  clashes: boolean;
}

/** By key. Null leaves a match out. */
export type Choices = ReadonlyMap<number, NamedImage | null>;

export function plan(replacements: Replacement[], choices: Choices): PlannedReplacement[] {
  const taken = new Set<string>();
  return replacements.map((replacement) => {
    const { key, status, image } = replacement;
    const suggested = status === 'matched' ? image : null;
    const target = choices.has(key) ? (choices.get(key) ?? null) : suggested;
    const clashes = target !== null && taken.has(target.id);
    if (target) taken.add(target.id);
    return { ...replacement, target, clashes };
  });
}

export function nameOf({ path, filename }: NamedImage): string {
  return path ?? filename;
}
