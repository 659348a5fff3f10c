import { validate as isUuid } from 'uuid';
import type { Sort } from '#contract/filter-values';
import type { IndexPage } from '../ports/search-index';
import { invalidRequest } from '../public-error';

const UUID_LENGTH = 36;

/** Ids are UUIDv7, so their order is that of their dates. */
export const ORDER_OF_SORT: Record<Sort, Pick<IndexPage, 'by' | 'descending'>> = {
  newest: { by: 'id', descending: true },
  oldest: { by: 'id', descending: false },
  name: { by: 'name_order', descending: false },
  name_desc: { by: 'name_order', descending: true },
  largest: { by: 'size_order', descending: true },
  smallest: { by: 'size_order', descending: false },
  position: { by: 'position_order', descending: false },
};

export function cursorAt(sort: Sort, position: string): string {
  return Buffer.from(`${sort}:${position}`).toString('base64url');
}

/** Every position ends in an id, and one in date order is nothing else. */
export function positionOf(sort: Sort, cursor: string): string {
  const text = Buffer.from(cursor, 'base64url').toString();
  const position = text.slice(sort.length + 1);
  const id = ORDER_OF_SORT[sort].by === 'id' ? position : position.slice(-UUID_LENGTH);
  if (text.startsWith(`${sort}:`) && isUuid(id)) return position;
  const message = 'must be the next_cursor of an earlier page in the same sort';
  throw invalidRequest([{ field: 'cursor', message }]);
}
