import type { Fetcher } from '#core/base/ports/fetcher';
import { publicOnly } from '#lambdas/outbound/destinations';
import { GuardedFetcher } from '#lambdas/outbound/guarded-fetcher';

export default (): Fetcher => new GuardedFetcher(publicOnly);
