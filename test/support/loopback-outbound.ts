import { GuardedFetcher } from '#lambdas/outbound/guarded-fetcher';
import { GuardedOutbound } from '#lambdas/outbound/guarded-outbound';

// Whatever URL a test or a fuzzer names, nothing is looked up or sent beyond this machine.
const allows = (address: string) => address === '127.0.0.1';
const resolve = async (host: string) =>
  host === 'localhost' ? [{ address: '127.0.0.1', family: 4 }] : [];

export const loopbackOutbound = () => new GuardedOutbound(allows, resolve);
export const loopbackFetcher = (pace?) => new GuardedFetcher(allows, resolve, pace);
