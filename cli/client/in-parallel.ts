/**
 * Works on `width` items at a time, and takes the next only when it has room. After an error it
 * takes no more, and throws once the work in hand has ended.
 */
export async function inParallel<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  // A loop that throws closes the generator, and so ends the other loops.
  const shared = (async function* () {
    yield* items;
  })();
  const lanes = Array.from({ length: width }, async () => {
    for await (const item of shared) await work(item);
  });
  for (const lane of await Promise.allSettled(lanes)) {
    if (lane.status === 'rejected') throw lane.reason;
  }
}
