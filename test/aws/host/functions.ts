import { AsyncLocalStorage } from 'node:async_hooks';
import { PORT_ENVIRONMENT, type PortName } from '#contract/environment';
import type { Ports } from '#core/base/ports';
import type { Handler, Lambda } from '#lambdas/lambda';
import { loopbackFetcher, loopbackOutbound } from '../../support/loopback-outbound';

const FACTORIES = Object.fromEntries(
  await Promise.all(
    Object.keys(PORT_ENVIRONMENT).map(async (port) => [
      port,
      (await import(`#lambdas/aws/ports/${port}`)).default,
    ]),
  ),
);

FACTORIES.outbound = loopbackOutbound;
FACTORIES.fetcher = () => loopbackFetcher();

const running = new AsyncLocalStorage<string>();

// On Lambda each function finds its own role's key in its environment. Here they share a process.
process.env = new Proxy(process.env, {
  get: (shared, name: string) =>
    (name === 'AWS_ACCESS_KEY_ID' && running.getStore()) || shared[name],
  set: (shared, name, value) => Reflect.set(shared, name, value),
});

/** Each port is given the variables that the contract names for it, and no others. */
export function openPorts(needs: readonly PortName[]): Ports {
  const valueOf = (name: string) => {
    if (!process.env[name]) throw new Error(`deployment.ts does not set ${name}`);
    return [name, process.env[name]];
  };
  const open = (port: PortName) =>
    FACTORIES[port](Object.fromEntries(PORT_ENVIRONMENT[port].map(valueOf)));
  return Object.fromEntries(needs.map((port) => [port, open(port)])) as Ports;
}

export function asFunction<Result>(name: string, work: () => Result) {
  return running.run(name, work);
}

/** A handler with clients of its own, for only the ports that it needs. A new model restarts it. */
export function deployed<Event, Result>(
  name: string,
  lambda: Lambda<Event, Result>,
): Handler<Event, Result> {
  const start = () => ({
    model: process.env.EMBEDDING_MODEL,
    handler: asFunction(name, () => lambda.create(openPorts(lambda.needs))),
  });
  let container = start();
  return (event, context) => {
    if (container.model !== process.env.EMBEDDING_MODEL) container = start();
    return asFunction(name, () => container.handler(event, context));
  };
}
