import { everyItem } from '../pages';
import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type { ActivityEntry, ActivityList, ActivityParams } from '../types';

export class Activity {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  list(params: ActivityParams = {}, options?: RequestOptions): Promise<ActivityList> {
    return this.#transport.call('listActivity', { query: params }, options);
  }

  listAll(
    params: ActivityParams = {},
    options?: RequestOptions,
  ): AsyncGenerator<ActivityEntry, void> {
    const page = (cursor?: string) => this.list({ ...params, cursor }, options);
    return everyItem(page, ({ entries }) => entries, params.cursor);
  }
}
