import { expect, test } from '@jest/globals';
import { sha256 } from '#core/base/secrets';
import { useHost } from '../support/api';
import { eventually } from '../support/eventually';
import { swatch } from '../support/pictures';

const server = useHost();

const rated = (stars: number) =>
  `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:Rating="${stars}"/></rdf:RDF></x:xmpmeta>`;

test('a sidecar reaches an image that is there already, with its file or alone', async () => {
  const api = await server.connect();
  const bytes = await swatch('red');
  const { id } = await api.add(bytes, { filename: 'coat.png' });
  const rating = async () => (await api.get(`/images/${id}`)).body.rating;

  const file = { filename: 'coat.png', size: bytes.length, sha256: sha256(bytes) };
  const again = await api.post('/uploads', { ...file, sidecar: rated(3) });
  expect([again.status, await rating()]).toEqual([409, 3]);

  await eventually(async () => {
    await api.post('/sidecars', { path: 'coat.xmp', sidecar: rated(5) });
    expect(await rating()).toBe(5);
  });
});
