import { Analytics } from './resources/analytics';
import { Domains } from './resources/domains';
import { Images } from './resources/images';
import { Keys } from './resources/keys';
import { NearDuplicates } from './resources/near-duplicates';
import type { RequestOptions } from './retry';
import { type ClientOptions, Transport } from './transport';
import type { Health } from './types';

/** A client for one deployment, for Node and browsers. A failed call throws a StillroomError. */
export class Stillroom {
  readonly images: Images;
  readonly nearDuplicates: NearDuplicates;
  readonly domains: Domains;
  readonly keys: Keys;
  readonly analytics: Analytics;
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    this.#transport = new Transport(options);
    this.images = new Images(this.#transport);
    this.nearDuplicates = new NearDuplicates(this.#transport);
    this.domains = new Domains(this.#transport);
    this.keys = new Keys(this.#transport);
    this.analytics = new Analytics(this.#transport);
  }

  /** Needs no key. */
  health(options?: RequestOptions): Promise<Health> {
    return this.#transport.call('getHealth', {}, options);
  }
}
