import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type { KeyList, KeyListParams, KeyParams, NewKey, RevokedKey, RevokeParams } from '../types';

export class Keys {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** The answer holds the whole key, which is never shown again. */
  create(params: KeyParams, options?: RequestOptions): Promise<NewKey> {
    return this.#transport.call('createApiKey', { body: params }, options);
  }

  list(params: KeyListParams = {}, options?: RequestOptions): Promise<KeyList> {
    return this.#transport.call('listApiKeys', { query: params }, options);
  }

  revoke(id: string, params: RevokeParams = {}, options?: RequestOptions): Promise<RevokedKey> {
    return this.#transport.call('revokeApiKey', { path: { id }, body: params }, options);
  }
}
