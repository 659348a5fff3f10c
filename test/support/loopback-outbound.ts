import { GuardedOutbound } from '#lambdas/outbound/guarded-outbound';

/** Whatever URL a test or a fuzzer names, nothing is looked up or sent beyond this machine. */
export const loopbackOutbound = () =>
  new GuardedOutbound(
    (address) => address === '127.0.0.1',
    async (host) => (host === 'localhost' ? [{ address: '127.0.0.1', family: 4 }] : []),
  );
