/** Follows `next_cursor` to the end of a list. */
export async function* everyItem<Page extends { next_cursor: string | null }, Item>(
  fetchPage: (cursor: string | undefined) => Promise<Page>,
  itemsOf: (page: Page) => Item[],
  first?: string,
): AsyncGenerator<Item, void> {
  let cursor = first;
  do {
    const page = await fetchPage(cursor);
    yield* itemsOf(page);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
}
