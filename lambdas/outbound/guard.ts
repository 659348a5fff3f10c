import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { request as httpRequest, type ClientRequest, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnreachableError } from '#core/base/ports/outbound';
import type { DestinationRule } from './destinations';

const LOOKUP_MS = 10_000;

export type Resolver = (host: string) => Promise<LookupAddress[]>;

/** Opens requests to the addresses that a rule allows, and to no others. */
export class Guard {
  constructor(
    private readonly allows: DestinationRule,
    private readonly resolve: Resolver = (host) => lookup(host, { all: true }),
  ) {}

  async check(url: string): Promise<void> {
    await this.#addressesOf(new URL(url));
  }

  /** Gives a function, so that the caller is listening from the request's first moment. */
  protected async admit(target: URL): Promise<(options: RequestOptions) => ClientRequest> {
    const addresses = await this.#addressesOf(target);
    const send = target.protocol === 'https:' ? httpsRequest : httpRequest;
    return (options) =>
      send(target, {
        ...options,
        agent: false,
        // The addresses that were checked are the ones dialled: a name could change in between.
        lookup: (_host, _options, done) => done(null, addresses),
        ...{ autoSelectFamily: true },
      });
  }

  async #addressesOf({ hostname }: URL): Promise<LookupAddress[]> {
    const host = hostname.replace(/^\[|\]$/g, '');
    const family = isIP(host);
    const addresses = family
      ? [{ address: host, family }]
      : await Promise.race([
          this.resolve(host).catch(() => []),
          sleep(LOOKUP_MS, [], { ref: false }),
        ]);
    if (addresses.length === 0) throw new UnreachableError(`The name ${host} could not be found.`);
    if (addresses.every(({ address }) => this.allows(address))) return addresses;
    throw new UnreachableError(
      `${host} is a private or reserved address, which this server does not send to.`,
    );
  }
}
