import { useEffect, useRef, useState } from 'react';
import { toast } from '../../../ui/toasts';
import type { AssetPage } from '../../assets/api/cache';
import { useClient } from '../../assets/api/client';
import { type AssetQuery, fetchAssetPage } from '../../assets/api/fetch-asset-page';
import type { AssetList } from '../../assets/api/list-assets';

interface Gathering {
  start: () => void;
  cancel: () => void;
  /** How many are known so far; null unless it is running. */
  found: number | null;
}

/** Gathers the ids now, so that an image that arrives later is never deleted unseen. */
export function useSelectEveryMatch(
  query: AssetQuery,
  list: AssetList,
  onGathered: (ids: Set<string>) => void,
): Gathering {
  const client = useClient();
  const [found, setFound] = useState<number | null>(null);
  const controller = useRef<AbortController>(null);
  const cancel = () => controller.current?.abort();
  useEffect(() => cancel, [query]);

  async function gather(signal: AbortSignal) {
    const fromStart = list.passed === 0;
    const ids = new Set(fromStart ? list.assets.map(({ id }) => id) : []);
    let next = fromStart ? list.request.data?.pages.at(-1)?.next : {};
    while (next) {
      setFound(ids.size);
      const page: AssetPage = await fetchAssetPage(client, query, next, {
        signal,
        background: true,
      });
      for (const { id } of page.assets) ids.add(id);
      next = page.next;
    }
    onGathered(ids);
  }

  function start() {
    controller.current = new AbortController();
    const { signal } = controller.current;
    gather(signal)
      .catch((error: unknown) => {
        if (!signal.aborted) toast((error as Error).message);
      })
      .finally(() => setFound(null));
  }

  return { start, cancel, found };
}
