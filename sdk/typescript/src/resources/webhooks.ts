import { everyItem } from '../pages';
import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type {
  Deletion,
  Delivery,
  DeliveryList,
  NewWebhook,
  PageParams,
  Webhook,
  WebhookList,
  WebhookParams,
} from '../types';

export class Webhooks {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** The answer holds the signing secret, which is never shown again. */
  create(params: WebhookParams, options?: RequestOptions): Promise<NewWebhook> {
    return this.#transport.call('createWebhook', { body: params }, options);
  }

  list(options?: RequestOptions): Promise<WebhookList> {
    return this.#transport.call('listWebhooks', {}, options);
  }

  update(id: string, params: Partial<WebhookParams>, options?: RequestOptions): Promise<Webhook> {
    return this.#transport.call('updateWebhook', { path: { id }, body: params }, options);
  }

  delete(id: string, options?: RequestOptions): Promise<Deletion> {
    return this.#transport.call('deleteWebhook', { path: { id } }, options);
  }

  /** Sends it a test event. */
  test(id: string, options?: RequestOptions): Promise<Delivery> {
    return this.#transport.call('testWebhook', { path: { id } }, options);
  }

  deliveries(id: string, params: PageParams = {}, options?: RequestOptions): Promise<DeliveryList> {
    return this.#transport.call('listDeliveries', { path: { id }, query: params }, options);
  }

  allDeliveries(
    id: string,
    params: PageParams = {},
    options?: RequestOptions,
  ): AsyncGenerator<Delivery, void> {
    const page = (cursor?: string) => this.deliveries(id, { ...params, cursor }, options);
    return everyItem(page, ({ deliveries }) => deliveries, params.cursor);
  }

  retry(id: string, deliveryId: string, options?: RequestOptions): Promise<Delivery> {
    return this.#transport.call('retryDelivery', { path: { id, delivery: deliveryId } }, options);
  }
}
