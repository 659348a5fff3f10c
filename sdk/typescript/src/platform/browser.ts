import type * as node from './node';

export const environment: typeof node.environment = {};

export const openPath: typeof node.openPath = () => {
  throw new TypeError('Only Node can read a path. Pass a File, a Blob, bytes or a stream');
};

export const startSha256: typeof node.startSha256 = async () =>
  (await import('@noble/hashes/sha2.js')).sha256.create();
