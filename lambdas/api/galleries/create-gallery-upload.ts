import { createGalleryUpload } from '#contract/routes/galleries';
import { receiveUpload } from '#core/features/sharing/receive-upload';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  createGalleryUpload,
  ['table', 'staging', 'settings'],
  (ports, { params, body: { pass, sidecar, ...file }, origin }) =>
    receiveUpload(ports, { token: params.token, pass }, file, origin, sidecar),
);
