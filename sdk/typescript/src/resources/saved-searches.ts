import type { IdempotentOptions } from '../idempotency';
import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type { Deletion, SavedSearch, SavedSearchList, SavedSearchParams } from '../types';

/** To run one, give its `q` and `filters` to `images.search`, or without a `q` to `images.list`. */
export class SavedSearches {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  create(params: SavedSearchParams, options?: IdempotentOptions): Promise<SavedSearch> {
    return this.#transport.call('createSavedSearch', { body: params }, options);
  }

  /** The caller's own, and the shared ones. */
  list(options?: RequestOptions): Promise<SavedSearchList> {
    return this.#transport.call('listSavedSearches', {}, options);
  }

  get(id: string, options?: RequestOptions): Promise<SavedSearch> {
    return this.#transport.call('getSavedSearch', { path: { id } }, options);
  }

  update(
    id: string,
    params: Partial<SavedSearchParams>,
    options?: RequestOptions,
  ): Promise<SavedSearch> {
    return this.#transport.call('updateSavedSearch', { path: { id }, body: params }, options);
  }

  delete(id: string, options?: RequestOptions): Promise<Deletion> {
    return this.#transport.call('deleteSavedSearch', { path: { id } }, options);
  }
}
