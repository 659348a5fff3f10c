import { API_URL } from './snippets';

const SHELL_CLIENT = `api() {
  curl -sS --fail-with-body -H "Authorization: Bearer $STILLROOM_API_KEY" \\
    "${API_URL}$1" "\${@:2}"
}`;

const JAVASCRIPT_CLIENT = `async function api(path, init) {
  const headers = { Authorization: \`Bearer \${process.env.STILLROOM_API_KEY}\` };
  const response = await fetch('${API_URL}' + path, { ...init, headers });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.error), body);
  return body;
}`;

const PYTHON_CLIENT = `def api(path):
    headers = {"Authorization": "Bearer " + os.environ["STILLROOM_API_KEY"]}
    with urlopen(Request("${API_URL}" + path, headers=headers)) as response:
        return json.load(response)`;

export const UPLOAD_AND_SEARCH = `import { openAsBlob } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

${JAVASCRIPT_CLIENT}

const form = new FormData();
form.set('file', await openAsBlob('photo.jpg'), 'photo.jpg');
form.set('product_sku', 'SH-1042');
let image = await api('/images', { method: 'POST', body: form });

while (image.status === 'processing') {
  await setTimeout(1000);
  image = await api(\`/images/\${image.id}\`);
}

const { results } = await api('/images/search?q=red+shoes');
for (const { score, url } of results) console.log(score, url);`;

export const SEARCH_BY_IMAGE = `import { openAsBlob } from 'node:fs';

${JAVASCRIPT_CLIENT}

const form = new FormData();
form.set('file', await openAsBlob('photo.jpg'), 'photo.jpg');
const { total, results } = await api('/images/search?top_k=5', { method: 'POST', body: form });

console.log(\`Found \${total}\`);
for (const { score, url } of results) console.log(score, url);`;

export const UPLOAD_TO_STORAGE = `import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';

${JAVASCRIPT_CLIENT}

const bytes = await readFile('photo.jpg');
const sha256 = createHash('sha256').update(bytes).digest('hex');
const { id, upload } = await api('/uploads', {
  method: 'POST',
  body: JSON.stringify({ filename: 'photo.jpg', size: bytes.length, sha256 }),
});

const form = new FormData();
for (const [name, value] of Object.entries(upload.fields)) form.set(name, value);
form.set('file', new Blob([bytes]));
const stored = await fetch(upload.url, { method: 'POST', body: form });
if (!stored.ok) throw new Error(\`Storage answered \${stored.status}\`);
console.log(id);`;

export const UPLOAD_FOLDER = `${SHELL_CLIENT}

for file in photos/*.jpg; do
  api /images -F "file=@$file" -F "path=$file"
  echo
done`;

export const EXPORT_CATALOGUE = `import csv, json, os, sys
from urllib.request import Request, urlopen

${PYTHON_CLIENT}

def every_image():
    page = api("/images?limit=100")
    yield from page["images"]
    while page["next_cursor"]:
        page = api("/images?limit=100&cursor=" + page["next_cursor"])
        yield from page["images"]

def cell(text):
    """A spreadsheet would run these as formulas."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text

columns = ["id", "filename", "product_sku", "description", "url"]
table = csv.writer(sys.stdout)
table.writerow(columns)
table.writerows([cell(image[name] or "") for name in columns] for image in every_image())`;

export const PRODUCT_PHOTOS = `${JAVASCRIPT_CLIENT}

// On your server. An image's url needs no key, so it can go straight into a page.
async function photosOf(sku) {
  const { images } = await api(\`/images?\${new URLSearchParams({ product_sku: sku })}\`);
  return images.map(({ url, description, width, height }) => ({
    src: url,
    alt: description ?? '',
    width,
    height,
  }));
}

console.log(await photosOf('SH-1042'));`;

export const TYPED_CLIENT = `import { readFile } from 'node:fs/promises';
import { Stillroom } from '#sdk/stillroom';

const stillroom = new Stillroom({
  url: '${location.origin}',
  apiKey: process.env.STILLROOM_API_KEY,
});

const file = await readFile('photo.jpg');
const { id } = await stillroom.images.upload({ file, filename: 'photo.jpg' });
await stillroom.images.waitUntilReady(id);

for await (const image of stillroom.images.listAll()) console.log(image.url);`;
