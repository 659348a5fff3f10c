import { createContext, use } from 'react';
import { useStore } from '../../ui/store';
import type { UploadItem } from './upload-item';
import type { UploadQueue } from './upload-queue';

export const UploadQueueContext = createContext<UploadQueue | null>(null);

export function useUploadQueue(): UploadQueue {
  const queue = use(UploadQueueContext);
  if (!queue) throw new Error('useUploadQueue needs an UploadQueueContext above it');
  return queue;
}

export function useUploadItems(): UploadItem[] {
  return useStore(useUploadQueue().items);
}
