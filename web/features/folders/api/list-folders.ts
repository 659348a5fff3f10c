import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { FolderList, FolderParams } from '#sdk/types';
import { assetKeys } from '../../assets/api/cache';
import { useClient } from '../../assets/api/client';

export type Folder = FolderList['folders'][number];

export function useFolders(params: FolderParams): UseQueryResult<Folder[]> {
  const client = useClient();
  return useQuery({
    queryKey: [...assetKeys.all, 'folders', params],
    queryFn: async ({ signal }) => (await client.images.folders(params, { signal })).folders,
  });
}
