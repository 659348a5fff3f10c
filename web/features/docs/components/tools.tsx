import type { ReactNode } from 'react';
import { curl, javascript } from '../snippets';
import { CodeBlock } from './code-block';
import { Topic } from './topic';

const SEARCH = { method: 'GET', path: '/images/search', query: { q: 'red shoes' } } as const;

export function Tools(): ReactNode {
  return (
    <>
      <Topic title="JavaScript and TypeScript">
        <p>
          No package has been published, and none is needed: <code>fetch</code> reaches every
          endpoint. The typed client that this app uses is in the source, under{' '}
          <code>sdk/typescript</code>.
        </p>
        <CodeBlock samples={{ JavaScript: javascript(SEARCH) }} />
      </Topic>
      <Topic title="Command line">
        <CodeBlock samples={{ cURL: curl(SEARCH) }} />
      </Topic>
    </>
  );
}
