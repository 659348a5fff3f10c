import { parseJsonText } from '#contract/scalars';
import { CellFault } from './cell-text';

const SEPARATOR = /[,;|\r\n，、；]/;
const AS_JSON = 'Write tags that hold commas as JSON, such as ["red, white", "blue"]';

export function readTags(text: string): unknown[] | CellFault {
  if (/^\[\s*["'“\]]/.test(text)) {
    const tags = parseJsonText(text);
    return Array.isArray(tags)
      ? (tags as unknown[])
      : new CellFault(`is not valid JSON. ${AS_JSON}`);
  }
  const tags = text.split(SEPARATOR, 10_000).map((tag) => tag.trim());
  if (tags.some((tag) => tag.startsWith('"'))) {
    return new CellFault(`has a tag in quotes. Remove them. ${AS_JSON}`);
  }
  return tags.filter((tag) => tag !== '');
}

export function writeTags(tags: string[]): string {
  const plain = tags.every((tag) => !SEPARATOR.test(tag) && !/^["[]/.test(tag));
  return plain ? tags.join(', ') : JSON.stringify(tags);
}
