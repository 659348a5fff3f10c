import { uploadImage } from '#contract/routes/uploads';
import { hashOf } from '#core/base/file-bytes';
import { withSidecar } from '#core/features/uploads/sidecars';
import { presentOne } from '#core/library/assets/present-asset';
import { uploadDirectly } from '#core/pipelines/ingest/upload-directly';
import { endpoint } from '../../http/endpoint';
import { readForm } from '../../http/read-form';

export default endpoint(
  uploadImage,
  ['table', 'staging', 'images', 'settings'],
  async (ports, { caller, event, origin }) => {
    const { bytes, fields } = await readForm(event, uploadImage.form);
    const { sidecar, ...terms } = fields;
    const beside = { text: sidecar, sha256: await hashOf(bytes) };
    return withSidecar(ports.table, caller, beside, async (reading) =>
      presentOne(ports, await uploadDirectly(ports, caller, { ...terms, bytes }, reading), origin),
    );
  },
);
