import { createUpload } from '#contract/routes/uploads';
import { beginUpload } from '#core/uploads/begin-upload';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  createUpload,
  ['table', 'staging'],
  async (ports, { caller, body, origin }) => {
    const { filename, path, size, sha256, mime, ...typed } = body;
    const file = { filename, path, size, sha256 };
    const { id, form, expiresAt } = await beginUpload(ports, caller, { file, typed });
    const url = new URL(form.url, origin).href;
    return { id, upload: { url, fields: form.fields, expires_at: expiresAt.toISOString() } };
  },
);
