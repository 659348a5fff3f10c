import { getGallery } from '#contract/routes/galleries';
import { showGallery } from '#core/shares/show-gallery';
import { endpoint } from '../../http/endpoint';

export default endpoint(getGallery, ['table', 'index'], (ports, { params, query, origin }) =>
  showGallery(ports, { ...query, token: params.token }, origin),
);
