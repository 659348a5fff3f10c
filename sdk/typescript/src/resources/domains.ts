import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type { DomainList } from '../types';

export class Domains {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  list(options?: RequestOptions): Promise<DomainList> {
    return this.#transport.call('listDomains', {}, options);
  }
}
