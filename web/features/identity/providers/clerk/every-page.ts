/** Clerk gives ten at a time unless asked for more. */
const PAGE_SIZE = 100;

type List<Item> = (page: {
  initialPage: number;
  pageSize: number;
}) => Promise<{ data: Item[]; total_count: number }>;

export async function everyPage<Item>(list: List<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for (let initialPage = 1; ; initialPage++) {
    const { data, total_count: total } = await list({ initialPage, pageSize: PAGE_SIZE });
    items.push(...data);
    if (data.length === 0 || items.length >= total) return items;
  }
}
