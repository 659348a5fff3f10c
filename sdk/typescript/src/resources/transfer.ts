import { MAX_LARGE_FILE_BYTES } from '#contract/limits';
import { type FileSource, openFile } from '../file';
import { everyItem } from '../pages';
import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type {
  Collection,
  ExportedImage,
  ExportPage,
  ExportParams,
  ImageImport,
  PortableCollection,
  PortableImage,
} from '../types';
import { sendForm } from '../upload';

export class Transfer {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  exportImages(params: ExportParams = {}, options?: RequestOptions): Promise<ExportPage> {
    return this.#transport.call('exportImages', { query: params }, options);
  }

  exportAll(
    params: ExportParams = {},
    options?: RequestOptions,
  ): AsyncGenerator<ExportedImage, void> {
    const page = (cursor?: string) => this.exportImages({ ...params, cursor }, options);
    return everyItem(page, ({ images }) => images, params.cursor);
  }

  /** Its images can follow. */
  importCollection(collection: PortableCollection, options?: RequestOptions): Promise<Collection> {
    const { id, name, description, created_by, created_at } = collection;
    const body = { id, name, description, created_by, created_at };
    return this.#transport.call('importCollection', { body }, options);
  }

  /**
   * Resolves once storage has every version. `open` is asked only for those that it lacked. The
   * server checks them afterwards, and `images.waitUntilReady` tells how that went.
   */
  async importImage<Image extends PortableImage>(
    image: Image,
    open: (version: Image['versions'][number]) => FileSource | Promise<FileSource>,
    options?: RequestOptions,
  ): Promise<ImageImport> {
    const versions = image.versions.map(({ download_url, ...version }) => version);
    const body = { ...image, metadata: undefined, versions };
    const { uploads, ...result } = await this.#transport.call('importImage', { body }, options);
    for (const version of image.versions) {
      const form = uploads.find(({ id }) => id === version.id)?.upload;
      if (!form) continue;
      const file = await openFile(await open(version), MAX_LARGE_FILE_BYTES, options?.signal);
      await sendForm(this.#transport, form, file, options);
    }
    return result;
  }
}
