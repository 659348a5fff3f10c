import type { SearchedField } from '#contract/match';
import type { AssetRecord } from '../assets/asset-record';
import { squash, wordsOf } from './words';

export const SHORTEST_PART = 3;
/** A longer part is looked up by its start. */
const LONGEST_PART = 24;
const MOST_PARTS = 32;

export interface Code {
  field: SearchedField;
  code: string;
}

const withoutExtension = (filename: string): string => filename.replace(/\.\w{2,4}$/, '');

export function startOf(code: string): string {
  return Array.from(code).slice(0, LONGEST_PART).join('');
}

/** What names an asset outright. */
export function namesOf({ file, typed }: AssetRecord): Code[] {
  const names = [
    ['product_sku', typed.product_sku],
    ['filename', file.filename],
    ['filename', withoutExtension(file.filename)],
    ['path', file.path],
  ] as const;
  return names
    .map(([field, name = '']) => ({ field, code: squash(name) }))
    .filter(({ code }) => code !== '');
}

function tailsOf(field: SearchedField, pieces: string[]): Code[] {
  return pieces
    .slice(0, MOST_PARTS)
    .map((_, at) => ({ field, code: startOf(pieces.slice(at).join('')) }))
    .filter(({ code }) => code.length >= SHORTEST_PART);
}

/**
 * A part of a code is the start of one of its tails, and an index can look up starts. A SKU's part
 * may begin anywhere; a file name's, wherever a run of letters or of digits does.
 */
export function partsOf({ file, typed }: AssetRecord): Code[] {
  const runs = wordsOf(withoutExtension(file.filename)).flatMap(
    (word) => word.match(/\d+|\D+/g) ?? [],
  );
  return [
    ...tailsOf('product_sku', Array.from(squash(typed.product_sku ?? ''))),
    ...tailsOf('filename', runs),
  ];
}
