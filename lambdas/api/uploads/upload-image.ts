import { uploadImage } from '#contract/routes/uploads';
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
    return withSidecar(ports.table, caller, sidecar, async (reading) =>
      presentOne(ports, await uploadDirectly(ports, caller, { ...terms, bytes }, reading), origin),
    );
  },
);
