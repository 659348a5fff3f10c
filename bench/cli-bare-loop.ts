// node cli-bare-loop.js FOLDER LANES [verified]: the least that a program can do to upload a folder.
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { UploadTicket } from '#contract/upload-form';

const POLL_MS = 100;

const [folder = '', lanes = '', verified] = process.argv.slice(2);
const api = `${process.env.STILLROOM_URL ?? ''}/api`;
const headers = { authorization: `Bearer ${process.env.STILLROOM_API_KEY ?? ''}` };

async function send(filename: string): Promise<void> {
  const bytes = await readFile(join(folder, filename));
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  const body = JSON.stringify({ filename, size: bytes.length, sha256 });
  const announced = await fetch(`${api}/uploads`, { method: 'POST', headers, body });
  const { upload } = (await announced.json()) as UploadTicket;
  const form = new FormData();
  for (const [name, value] of Object.entries(upload.fields)) form.append(name, value);
  form.append('file', new Blob([bytes]), filename);
  const { ok, status } = await fetch(upload.url, { method: 'POST', body: form });
  if (!ok) throw new Error(`Storage answered ${status}`);
}

async function listed(): Promise<number> {
  const response = await fetch(`${api}/images?limit=1`, { headers });
  return ((await response.json()) as { total: number }).total;
}

const names = await readdir(folder);
const remaining = names.values();
await Promise.all(
  Array.from({ length: Number(lanes) }, async () => {
    for (const name of remaining) await send(name);
  }),
);
while (verified && (await listed()) < names.length) await sleep(POLL_MS);
