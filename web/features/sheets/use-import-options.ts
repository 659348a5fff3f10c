import { useSearchParams } from 'react-router';
import type { ImportParams } from '#sdk/types';

const NAMES = [
  'match_by',
  'blank_cells',
  'encoding',
  'sheet',
  'date_order',
  'collection',
  'folder',
] as const;

export type OptionName = (typeof NAMES)[number];
export type ImportOptions = Pick<ImportParams, OptionName>;

interface ImportState {
  /** The server judges them, since anyone can edit an address. */
  options: ImportOptions;
  /** The import itself, once it has been started. */
  jobId: string | undefined;
  /** An empty value clears it. */
  set: (name: OptionName | 'job', value: string) => void;
}

/** How a sheet is to be read, which lives in the URL. */
export function useImportOptions(): ImportState {
  const [params, setParams] = useSearchParams();
  const given = NAMES.map((name) => [name, params.get(name)] as const).filter(([, value]) => value);

  return {
    options: Object.fromEntries(given),
    jobId: params.get('job') ?? undefined,
    set(name, value) {
      // The router renders a navigation late, so a quick second change would undo the first.
      const next = new URLSearchParams(location.search);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true });
    },
  };
}
