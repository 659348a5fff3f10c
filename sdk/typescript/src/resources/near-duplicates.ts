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

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** One page of the pairs that wait for review. Deleting either image settles a pair. */
  list(params: NearDuplicateParams = {}, options?: RequestOptions): Promise<NearDuplicateList> {
    return this.#transport.call('listNearDuplicates', { query: params }, options);
  }

  /** Every pair, fetched a page at a time. */
  async *listAll(
    params: NearDuplicateParams = {},
    options?: RequestOptions,
  ): AsyncGenerator<NearDuplicatePair, void> {
    let { cursor } = params;
    do {
      const page = await this.list({ ...params, cursor }, options);
      yield* page.pairs;
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
  }

  /** Keeps both images, and never flags this pair again. */
  dismiss(id: string, options?: RequestOptions): Promise<Dismissal> {
    return this.#transport.call('dismissNearDuplicate', { path: { id } }, options);
  }
}
