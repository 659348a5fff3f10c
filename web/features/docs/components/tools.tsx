import type { ReactNode } from 'react';
import { CodeBlock } from '../../../ui/code-block';
import { python } from '../snippets';
import { PRODUCT_PHOTOS, TYPED_CLIENT } from '../workflows';
import { Topic } from './topic';

const SEARCH = python({ method: 'GET', path: '/images/search', query: { q: 'red shoes' } });
const DOCTOR = `STILLROOM_URL=${location.origin} npm run -s stillroom -- doctor`;

export function Tools(): ReactNode {
  return (
    <>
      <Topic title="JavaScript/TypeScript SDK">
        <p>
          The typed client that this app uses is in Stillroom's source, under{' '}
          <code>sdk/typescript</code>. It uploads straight to storage, follows cursors and retries
          what is safe to retry. It is not published as a package: save this in a checkout as{' '}
          <code>example.ts</code>, and run <code>npx tsx example.ts</code>.
        </p>
        <CodeBlock title="TypeScript" code={TYPED_CLIENT} />
      </Topic>
      <Topic title="Python">
        <p>There is no Python package. The standard library reaches every endpoint.</p>
        <CodeBlock title="Python" code={SEARCH} />
      </Topic>
      <Topic title="Command line">
        <p>
          In a checkout, <code>doctor</code> takes a test image through this deployment and reports
          each step. It reads <code>STILLROOM_API_KEY</code>, and needs a key that may also delete.
        </p>
        <CodeBlock title="Shell" code={DOCTOR} />
      </Topic>
      <Topic title="Integration example">
        <p>A shop's product page can fetch its photos by SKU, with their alt text.</p>
        <CodeBlock title="JavaScript" code={PRODUCT_PHOTOS} />
      </Topic>
    </>
  );
}
