import {
  KEYWORD_FIELDS,
  LIST_FIELDS,
  NUMBER_FIELDS,
  type IndexDocument,
  type IndexFilter,
} from '../ports/search-index';

/** What the index would say of this document, once it has caught up. */
export function passesFilter(
  { keywords, lists, numbers }: IndexDocument,
  filter: IndexFilter,
): boolean {
  const has = (wanted: string[] | undefined, values: (string | undefined)[] = []): boolean =>
    wanted?.some((value) => values.includes(value)) ?? true;
  return (
    KEYWORD_FIELDS.every((field) => has(filter.keywords[field], [keywords[field]])) &&
    LIST_FIELDS.every((field) => has(filter.keywords[field], lists[field])) &&
    (!filter.lacks || keywords[filter.lacks] === undefined) &&
    NUMBER_FIELDS.every((field) => {
      const [range, value = NaN] = [filter.ranges[field], numbers[field]];
      return !range || (value >= (range.min ?? -Infinity) && value <= (range.max ?? Infinity));
    })
  );
}
