import type { ReactNode } from 'react';
import { MAX_LAMBDA_FILE_BYTES } from '#contract/limits';
import { CodeBlock } from '../../../ui/code-block';
import { formatBytes } from '../../../ui/format';
import {
  EXPORT_CATALOGUE,
  SEARCH_BY_IMAGE,
  UPLOAD_AND_SEARCH,
  UPLOAD_FOLDER,
  UPLOAD_TO_STORAGE,
} from '../workflows';
import { Topic } from './topic';

export function Examples(): ReactNode {
  return (
    <>
      <Topic title="Upload, then search">
        <p>
          Search finds an image by what it shows a moment after its <code>status</code> becomes{' '}
          <code>ready</code>.
        </p>
        <CodeBlock title="JavaScript" code={UPLOAD_AND_SEARCH} />
      </Topic>
      <Topic title="Search by image">
        <p>
          Send a picture in place of words. It is not stored, and the filters and paging of a search
          go in the query string.
        </p>
        <CodeBlock title="JavaScript" code={SEARCH_BY_IMAGE} />
      </Topic>
      <Topic title="Large files">
        <p>
          On AWS, <code>POST /images</code> takes at most {formatBytes(MAX_LAMBDA_FILE_BYTES)}.
          Announce a larger file with <code>POST /uploads</code>, and send it straight to storage.
        </p>
        <CodeBlock title="JavaScript" code={UPLOAD_TO_STORAGE} />
      </Topic>
      <Topic title="Batch operations">
        <p>
          A folder can safely be sent twice: bytes that the library already has get a 409 with the
          code <code>DUPLICATE_IMAGE</code>, and the id that has them.
        </p>
        <CodeBlock title="Shell" code={UPLOAD_FOLDER} />
        <p>
          To read a whole library, follow <code>next_cursor</code> until it is null. This writes
          every image as a line of CSV.
        </p>
        <CodeBlock title="Python" code={EXPORT_CATALOGUE} />
      </Topic>
    </>
  );
}
