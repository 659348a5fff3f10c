import { hasImageExtension } from '#contract/file-types';
import { MAX_PATH_LENGTH } from '#contract/limits';
import { recordId, text as textOf } from '#contract/scalars';
import { CellFault, readText } from './cell-text';
import type { MatchColumn, RowKey } from './sheet';

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const name = textOf(MAX_PATH_LENGTH);

export const looksLikeId = (cell: string): boolean => ID.test(cell);

/** Beyond doubt an image's id or name, so its row is neither a header nor a footer. */
export const looksLikeKey = (cell: string): boolean => ID.test(cell) || hasImageExtension(cell);

/** `only` says that the person chose this column, so folders before a file name are dropped. */
export function readKey(
  cell: string,
  by: MatchColumn,
  only: boolean,
  asTyped: boolean,
): RowKey | CellFault {
  const text = readText(cell, 'prose', asTyped);
  if (text instanceof CellFault) return text;
  if (by === 'id') {
    const { data } = recordId.safeParse(text);
    return data
      ? { by, value: data }
      : new CellFault("is not an image's id. Empty the cell, or match by path or filename");
  }
  const path = text.normalize().replaceAll('\\', '/');
  const value = by === 'filename' && only ? path.slice(path.lastIndexOf('/') + 1) : path;
  const issue = name.safeParse(value).error?.issues[0];
  if (issue) return new CellFault(issue.message);
  return { by: value.includes('/') ? 'path' : by, value };
}
