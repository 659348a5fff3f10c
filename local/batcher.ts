import { log } from '#core/base/log';

export interface Batcher<Item> {
  add(item: Item): void;
  /** Passes on what is left. */
  close(): Promise<void>;
}

/** Gathers items off the request's path, and passes them on together after a short wait. */
export function batcher<Item>(
  waitMs: number,
  passOn: (items: Item[]) => Promise<void>,
): Batcher<Item> {
  const items: Item[] = [];
  let timer: NodeJS.Timeout | undefined;
  let passing = Promise.resolve();

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const batch = items.splice(0);
    passing = passing
      .then(() => (batch.length > 0 ? passOn(batch) : undefined))
      .catch((error: unknown) => log.error('Usage could not be recorded', { error }));
    return passing;
  }

  return {
    add(item) {
      items.push(item);
      timer ??= setTimeout(() => void flush(), waitMs);
    },
    close: flush,
  };
}
