import { everyItem } from '../pages';
import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type {
  Dismissal,
  NearDuplicateList,
  NearDuplicatePair,
  NearDuplicateParams,
} from '../types';

export class NearDuplicates {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** One page of the pairs that wait for review. Deleting either image settles a pair. */
  list(params: NearDuplicateParams = {}, options?: RequestOptions): Promise<NearDuplicateList> {
    return this.#transport.call('listNearDuplicates', { query: params }, options);
  }

  /** Every pair, fetched a page at a time. */
  listAll(
    params: NearDuplicateParams = {},
    options?: RequestOptions,
  ): AsyncGenerator<NearDuplicatePair, void> {
    const page = (cursor?: string) => this.list({ ...params, cursor }, options);
    return everyItem(page, ({ pairs }) => pairs, params.cursor);
  }

  /** Keeps both images, and never flags this pair again. */
  dismiss(id: string, options?: RequestOptions): Promise<Dismissal> {
    return this.#transport.call('dismissNearDuplicate', { path: { id } }, options);
  }
}
