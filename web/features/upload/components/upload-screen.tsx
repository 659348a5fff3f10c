import { Replace } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { patternProblem } from '#contract/path-pattern';
import { ButtonLink } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { useClient } from '../../assets/api/client';
import { BacklogNotice } from '../../health/components/backlog-notice';
import { type Batch, libraryDestination } from '../library-destination';
import { inPathOrder, type PickedFile } from '../picked-files';
import { useUploadQueue } from '../use-uploads';
import { BatchOptions } from './batch-options';
import { DropZone } from './drop-zone';
import { PatternPreview } from './pattern-preview';
import { UploadList } from './upload-list';

/** The options end with this screen, so that they never apply where they cannot be seen. */
function useBatch(): [Batch, (changes: Batch) => void] {
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState<Batch>({});

  function change(changes: Batch) {
    const { collection } = changes;
    if ('collection' in changes) setParams(collection ? { collection } : {}, { replace: true });
    else setTyped((before) => ({ ...before, ...changes }));
  }
  return [{ ...typed, collection: params.get('collection') || undefined }, change];
}

export function UploadScreen(): ReactNode {
  const client = useClient();
  const queue = useUploadQueue();
  const [batch, changeBatch] = useBatch();
  const [waiting, setWaiting] = useState<PickedFile[]>([]);
  const pattern = batch.pattern?.trim() ?? '';
  const problem = pattern ? patternProblem(pattern) : undefined;
  const scope = batch.collection ? `?collection=${encodeURIComponent(batch.collection)}` : '';

  function start(files: PickedFile[]) {
    queue.add(files, libraryDestination(client, { ...batch, pattern }));
    setWaiting([]);
  }

  function receive(files: PickedFile[]) {
    if (pattern || waiting.length > 0) setWaiting((before) => inPathOrder([...before, ...files]));
    else start(files);
  }

  return (
    <Page
      title="Upload Assets"
      subtitle="Uploads carry on while you browse."
      actions={
        <ButtonLink to={`/replace${scope}`}>
          <Replace />
          Replace existing files
        </ButtonLink>
      }
    >
      <BatchOptions batch={batch} problem={problem} onChange={changeBatch} />
      {waiting.length > 0 && (
        <PatternPreview
          files={waiting}
          pattern={pattern}
          onStart={problem ? undefined : () => start(waiting)}
          onDiscard={() => setWaiting([])}
        />
      )}
      <DropZone onFiles={receive} />
      <BacklogNotice />
      <UploadList
        next={
          <ButtonLink to={`/assets${scope}`} variant="primary">
            View in library
          </ButtonLink>
        }
      />
    </Page>
  );
}
