import type { Caller } from '../access/caller';
import type { ProgressCounts } from '../assets/asset-counts';
import type { Using } from '../ports';
import { rowKeys } from '../storage/row-keys';

type Progress = Record<'analysis' | 'description', { waiting: number; done: number }>;

export async function modelProgress(
  { table }: Using<'table'>,
  { workspace }: Caller,
): Promise<Progress> {
  const counts = (await table.get<ProgressCounts>(rowKeys.progress(workspace)))?.data;
  return {
    analysis: { waiting: counts?.analysisWaiting ?? 0, done: counts?.analysisDone ?? 0 },
    description: { waiting: counts?.descriptionWaiting ?? 0, done: counts?.descriptionDone ?? 0 },
  };
}
