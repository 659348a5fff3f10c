import type { ReactNode } from 'react';
import { samplesOf } from '../snippets';
import { CodeBlock } from './code-block';
import { Topic } from './topic';

export function Authentication(): ReactNode {
  return (
    <>
      <Topic title="Bearer keys">
        <p>
          Send the key in the <code>Authorization</code> header of every call except{' '}
          <code>GET /health</code>. Without a valid key the answer is 401, and without the
          permission that an endpoint needs, 403.
        </p>
        <CodeBlock samples={samplesOf({ method: 'GET', path: '/images' })} />
        <p>
          A key looks like <code>sr_live_my-team_…</code>: the environment, the organization's slug,
          and a secret. It is shown once, when <code>stillroom admin create-key</code> makes it; the
          server keeps only a hash.
        </p>
      </Topic>
      <Topic title="Security best practices">
        <ul className="list-disc space-y-1 pl-5">
          <li>Never expose keys client-side: whoever can load a page can read its code.</li>
          <li>Use environment variables, and keep keys out of version control.</li>
          <li>Rotate keys regularly.</li>
          <li>Use separate keys for development and production.</li>
        </ul>
      </Topic>
    </>
  );
}
