import { everyItem } from '../pages';
import type { RequestOptions } from '../retry';
import type { WithSidecar } from '../sidecar';
import type { Transport } from '../transport';
import type {
  Gallery,
  GalleryImage,
  GalleryParams,
  GalleryPass,
  GalleryUpload,
  GalleryZip,
} from '../types';
import { upload, type FileParams, type Upload, type UploadOptions } from '../upload';
import { poll, unlessRefused, type WaitOptions } from '../wait';

interface Pass {
  /** From `unlock`, if the link has a password. */
  pass?: string;
}

/** A visitor's side of a share link. It needs no key: `token` is the end of the link's URL. */
export class Galleries {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  get(token: string, params: GalleryParams = {}, options?: RequestOptions): Promise<Gallery> {
    return this.#transport.call('getGallery', { path: { token }, query: params }, options);
  }

  allImages(
    token: string,
    params: GalleryParams = {},
    options?: RequestOptions,
  ): AsyncGenerator<GalleryImage, void> {
    const page = (cursor?: string) => this.get(token, { ...params, cursor }, options);
    return everyItem(page, ({ images }) => images, params.cursor);
  }

  unlock(token: string, password: string, options?: RequestOptions): Promise<GalleryPass> {
    return this.#transport.call('unlockGallery', { path: { token }, body: { password } }, options);
  }

  /** Resolves once the packing has ended, whichever way. */
  zip(
    token: string,
    body: Pass = {},
    options: WaitOptions & { onProgress?: (zip: GalleryZip) => void } = {},
  ): Promise<GalleryZip> {
    const ask = () => this.#transport.call('zipGallery', { path: { token }, body }, options);
    const ended = (zip: GalleryZip): boolean => {
      options.onProgress?.(zip);
      return zip.status !== 'running';
    };
    return poll(ask, ended, { timeoutMs: Infinity, ...options }, 'ZIP');
  }

  upload(
    token: string,
    { pass, path, ...file }: FileParams & WithSidecar & Pass & { path?: string },
    options?: UploadOptions,
  ): Promise<Upload> {
    return upload(
      this.#transport,
      file,
      (facts) => {
        const input = { path: { token }, body: { ...facts, path, pass } };
        return this.#transport.call('createGalleryUpload', input, options);
      },
      options,
    );
  }

  /** Waits until the bytes have proved to be an image, and throws the reason if they are not. */
  waitUntilVerified(
    token: string,
    id: string,
    query: Pass = {},
    options?: WaitOptions,
  ): Promise<GalleryUpload> {
    const input = { path: { token, id }, query };
    const ask = () => this.#transport.call('getGalleryUpload', input, options).then(unlessRefused);
    return poll(ask, ({ status }) => status === 'ready', options);
  }
}
