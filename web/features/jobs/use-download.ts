import { MAX_LABEL_LENGTH } from '#contract/limits';
import type { DownloadParams, SheetExportParams, Selection } from '#sdk/types';
import { toast } from '../../ui/toasts';
import { useStartJob } from './api/start-job';

type Start = (selection: Selection, name?: string) => void;

/** Each starts a job. The tray shows it, and saves its files when it ends. */
export function useDownload(): Record<'zip' | 'zipWithSidecars' | 'csv' | 'xlsx', Start> {
  const { mutate } = useStartJob(({ message }) => toast(message));
  const starter =
    (method: 'zip' | 'exportCsv', terms?: Partial<DownloadParams & SheetExportParams>): Start =>
    (selection, name) =>
      mutate((jobs, options) =>
        jobs[method]({ ...terms, selection, name: name?.slice(0, MAX_LABEL_LENGTH) }, options),
      );
  return {
    zip: starter('zip'),
    zipWithSidecars: starter('zip', { sidecars: true }),
    csv: starter('exportCsv'),
    xlsx: starter('exportCsv', { format: 'xlsx' }),
  };
}
