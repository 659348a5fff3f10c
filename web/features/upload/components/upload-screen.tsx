import type { ReactNode } from 'react';
import { Page } from '../../../ui/page';
import { BacklogNotice } from '../../health/components/backlog-notice';
import { DropZone } from './drop-zone';
import { UploadList } from './upload-list';

export function UploadScreen(): ReactNode {
  return (
    <Page title="Upload Assets" subtitle="Uploads carry on while you browse.">
      <DropZone />
      <BacklogNotice />
      <UploadList />
    </Page>
  );
}
