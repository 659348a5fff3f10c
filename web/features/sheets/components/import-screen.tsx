import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { useDownload } from '../../jobs/use-download';
import { useImportOptions } from '../use-import-options';
import { ImportSteps } from './import-steps';
import { SheetGuide } from './sheet-guide';

export function ImportScreen(): ReactNode {
  const { options } = useImportOptions();
  const download = useDownload();
  const { collection, folder } = options;

  const exported = collection ? 'this collection' : folder ? 'this folder' : 'the library';
  return (
    <Page
      title="Import CSV"
      subtitle="Edit many images from a spreadsheet. You see every change before it is made."
      actions={
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => download.csv({ filters: { collection, folder } })}>
            <Download />
            Export {exported} as CSV
          </Button>
          <Button onClick={() => download.xlsx({ filters: { collection, folder } })}>
            <Download />
            Export for Excel
          </Button>
        </div>
      }
    >
      <ImportSteps method="importCsv" guide={<SheetGuide />} />
    </Page>
  );
}
