import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import type { AssetList } from '../assets/api/list-assets';

/** Moves the list's window along as the view nears either end of it. */
export function usePaging(
  { request, passed, fetchEarlier, rewind }: AssetList,
  { nearTop, nearEnd }: { nearTop: boolean; nearEnd: boolean },
): void {
  const { key } = useLocation();
  const wentBack = useNavigationType() === NavigationType.Pop;

  const idle = !request.isFetching && !request.isPlaceholderData;
  const wantsLater = idle && nearEnd && request.hasNextPage && !request.isFetchNextPageError;
  const wantsEarlier =
    idle && nearTop && request.hasPreviousPage && !request.isFetchPreviousPageError;
  const fetchWanted = useEffectEvent(() => {
    if (wantsLater) void request.fetchNextPage();
    else if (wantsEarlier) void fetchEarlier();
  });
  useEffect(() => fetchWanted(), [wantsLater, wantsEarlier, request.data]);

  // The cache may hold this list as it was left, far down. Only Back should return there.
  const arrive = useEffectEvent(() => {
    if (!wentBack && passed > 0 && !request.isPlaceholderData) rewind();
  });
  useEffect(() => arrive(), [key]);
}
