import type { IndexDocument, IndexFilter } from '#core/base/ports/search-index';

type More = Partial<Omit<IndexDocument, 'terms'>> & { terms?: Partial<IndexDocument['terms']> };

export const document = (workspace: string, id: string, more: More = {}): IndexDocument => ({
  workspace,
  id,
  keywords: {},
  lists: { color: [] },
  numbers: { width: 100, height: 100, aspect_ratio: 1 },
  orders: { name_order: `name ${id}`, size_order: `size ${id}`, position_order: `position ${id}` },
  ...more,
  terms: { name: [], code: [], heading: [], given: [], word: [], unseen: [], ...more.terms },
});

export const filter = (workspace: string, more = {}): IndexFilter => ({
  workspace,
  keywords: {},
  ranges: {},
  ...more,
});
