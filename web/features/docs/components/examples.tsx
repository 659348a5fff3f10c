import type { ReactNode } from 'react';
import { API_URL, curl } from '../snippets';
import { CodeBlock } from './code-block';
import { Topic } from './topic';

const UPLOAD_AND_SEARCH = `import { openAsBlob } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

async function api(path, init) {
  const headers = { Authorization: \`Bearer \${process.env.STILLROOM_API_KEY}\` };
  const response = await fetch('${API_URL}' + path, { ...init, headers });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

const form = new FormData();
form.set('file', await openAsBlob('photo.jpg'), 'photo.jpg');
let image = await api('/images', { method: 'POST', body: form });

while (image.status === 'processing') {
  await setTimeout(1000);
  image = await api(\`/images/\${image.id}\`);
}

const { results } = await api('/images/search?q=red+shoes');
for (const { score, url } of results) console.log(score, url);`;

const upload = curl({ method: 'POST', path: '/images', file: '$file' });
const UPLOAD_FOLDER = `for file in photos/*.jpg; do\n${upload.replace(/^/gm, '  ')}\ndone`;

export function Examples(): ReactNode {
  return (
    <>
      <Topic title="Upload, then search">
        <p>
          Search finds an image by what it shows once its <code>status</code> is <code>ready</code>.
        </p>
        <CodeBlock samples={{ JavaScript: UPLOAD_AND_SEARCH }} />
      </Topic>
      <Topic title="Batch operations">
        <p>
          A folder can safely be sent twice: bytes that the library already has get a 409 with the
          code <code>DUPLICATE_IMAGE</code>, and the id that has them.
        </p>
        <CodeBlock samples={{ cURL: UPLOAD_FOLDER }} />
      </Topic>
    </>
  );
}
