import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { Page } from '../../../ui/page';
import { useDownload } from '../../jobs/use-download';
import { holdSheet } from '../picked-sheet';
import { useImportOptions } from '../use-import-options';
import { useSheetDrop } from '../use-sheet-drop';
import { ImportOptionFields } from './import-option-fields';
import { ImportPreview } from './import-preview';
import { ImportResult } from './import-result';
import { SheetGuide } from './sheet-guide';
import { SheetPicker } from './sheet-picker';

export function ImportScreen(): ReactNode {
  const { options, jobId, set } = useImportOptions();
  const { data: sheet, error, mutate, reset } = useMutation({ mutationFn: holdSheet });
  const download = useDownload();
  const { collection, folder } = options;

  function pick(file: File) {
    if (jobId) set('job', '');
    // These were chosen for the last file, and would misread this one.
    if (options.encoding) set('encoding', '');
    if (options.sheet) set('sheet', '');
    mutate(file);
  }
  function startAgain() {
    reset();
    set('job', '');
  }
  const hovering = useSheetDrop(pick);

  const exported = collection ? 'this collection' : folder ? 'this folder' : 'the library';
  return (
    <Page
      title="Import CSV"
      subtitle="Edit many images from a spreadsheet. You see every change before it is made."
      actions={
        <>
          <Button onClick={() => download.csv({ filters: { collection, folder } })}>
            <Download />
            Export {exported} as CSV
          </Button>
          <Button onClick={() => download.xlsx({ filters: { collection, folder } })}>
            <Download />
            Export for Excel
          </Button>
        </>
      }
    >
      {jobId ? (
        <ImportResult key={jobId} jobId={jobId} onStartAgain={startAgain} />
      ) : (
        <>
          <SheetPicker file={sheet?.file} hovering={hovering} onPick={pick} />
          {error && <ErrorBanner>{error.message}</ErrorBanner>}
          {sheet ? (
            <>
              <ImportOptionFields />
              <ImportPreview sheet={sheet} />
            </>
          ) : (
            <SheetGuide />
          )}
        </>
      )}
    </Page>
  );
}
