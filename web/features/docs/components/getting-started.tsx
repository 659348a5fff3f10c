import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { useSession } from '../../identity/identity';
import { API_URL, curl } from '../snippets';
import { CodeBlock } from './code-block';
import { Topic } from './topic';

export function GettingStarted(): ReactNode {
  return (
    <>
      <Topic title="Quick Start">
        <p>
          Whatever this app does with images, a program can do over HTTP. The API is at{' '}
          <code>{API_URL}</code>, and answers in JSON.
        </p>
      </Topic>
      <Topic title="1. Create a key">
        <p>
          Run this in the server's checkout, with the same <code>--data</code> if the server was
          given one. A key belongs to an organization, named here by its slug; it cannot reach a
          personal account.
        </p>
        <CreateKeySample />
      </Topic>
      <Topic title="2. List images">
        <CodeBlock
          samples={{ cURL: curl({ method: 'GET', path: '/images', query: { limit: 10 } }) }}
        />
      </Topic>
      <Topic title="3. Upload an image">
        <CodeBlock
          samples={{ cURL: curl({ method: 'POST', path: '/images', file: 'photo.jpg' }) }}
        />
      </Topic>
      <ButtonLink to="/docs/sdks">View SDKs</ButtonLink>
    </>
  );
}

function CreateKeySample() {
  const slug = useSession().organization?.slug ?? 'my-team';
  const command = `npm run -s stillroom -- admin create-key --workspace ${slug}`;
  return <CodeBlock samples={{ Shell: `export STILLROOM_API_KEY=$(\n  ${command}\n)` }} />;
}
