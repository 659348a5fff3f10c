import { StillroomError } from '../error';
import { pause } from '../pause';
import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type {
  Asset,
  Deletion,
  FacetCounts,
  FacetParams,
  ImageList,
  ImageSearchParams,
  ImageSearchResults,
  ListParams,
  ModelProgress,
  SearchParams,
  SearchResults,
  SimilarParams,
  SimilarResults,
} from '../types';
import { upload, type UploadOptions, type UploadParams } from '../upload';

const FIRST_POLL_MS = 150;
const SLOWEST_POLL_MS = 2000;

export interface WaitOptions extends RequestOptions {
  /** Five minutes unless set. */
  timeoutMs?: number;
}

export class Images {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** One page; newest first unless sorted. */
  list(params: ListParams = {}, options?: RequestOptions): Promise<ImageList> {
    return this.#transport.call('listImages', { query: params }, options);
  }

  /** Every matching image, fetched a page at a time. */
  async *listAll(
    params: Omit<ListParams, 'offset'> = {},
    options?: RequestOptions,
  ): AsyncGenerator<Asset, void> {
    let { cursor } = params;
    do {
      const page = await this.list({ ...params, cursor }, options);
      yield* page.images;
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
  }

  /** How many images each option of a filter would leave. */
  facets(params: FacetParams = {}, options?: RequestOptions): Promise<FacetCounts> {
    return this.#transport.call('countFacets', { query: params }, options);
  }

  /** How many images wait for the models. */
  progress(options?: RequestOptions): Promise<ModelProgress> {
    return this.#transport.call('getProgress', {}, options);
  }

  get(id: string, options?: RequestOptions): Promise<Asset> {
    return this.#transport.call('getImage', { path: { id } }, options);
  }

  /** Permanent. */
  delete(id: string, options?: RequestOptions): Promise<Deletion> {
    return this.#transport.call('deleteImage', { path: { id } }, options);
  }

  search(params: SearchParams, options?: RequestOptions): Promise<SearchResults> {
    return this.#transport.call('searchImages', { query: params }, options);
  }

  /** The picture is not stored. On AWS it may have up to 4 MB. */
  searchByImage(
    { file, ...query }: ImageSearchParams,
    options?: RequestOptions,
  ): Promise<ImageSearchResults> {
    const form = new FormData();
    form.set('file', file instanceof Blob ? file : new Blob([new Uint8Array(file)]));
    return this.#transport.call('searchByImage', { query, form }, options);
  }

  similar(
    id: string,
    params: SimilarParams = {},
    options?: RequestOptions,
  ): Promise<SimilarResults> {
    return this.#transport.call('findSimilarImages', { path: { id }, query: params }, options);
  }

  /** Runs the models again. What a person typed is kept. */
  analyze(id: string, options?: RequestOptions): Promise<Asset> {
    return this.#transport.call('analyzeImage', { path: { id } }, options);
  }

  /** Resolves once storage has the bytes. The server checks them afterwards: see the waits. */
  upload(params: UploadParams, options?: UploadOptions): Promise<{ id: string }> {
    return upload(this.#transport, params, options);
  }

  /** Waits until the bytes have proved to be an image, and throws the reason if they are not. */
  waitUntilVerified(id: string, options?: WaitOptions): Promise<Asset> {
    return this.#waitUntil((asset) => asset.mime !== null, id, options);
  }

  /** Waits for the AI step as well. The written description may still follow. */
  waitUntilReady(id: string, options?: WaitOptions): Promise<Asset> {
    return this.#waitUntil((asset) => asset.status === 'ready', id, options);
  }

  async #waitUntil(
    reached: (asset: Asset) => boolean,
    id: string,
    { timeoutMs = 300_000, ...options }: WaitOptions = {},
  ): Promise<Asset> {
    const deadline = Date.now() + timeoutMs;
    for (let delay = FIRST_POLL_MS; ; delay = Math.min(delay * 1.5, SLOWEST_POLL_MS)) {
      const asset = await this.get(id, options);
      if (asset.failure)
        throw new StillroomError(asset.failure.message, { code: asset.failure.code });
      if (reached(asset)) return asset;

      const remaining = deadline - Date.now();
      if (remaining <= 0) {
        throw new StillroomError('The image is still being processed', { code: 'WAIT_TIMEOUT' });
      }
      await pause(Math.min(delay, remaining), options.signal);
    }
  }
}
