import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { SignUpMode } from '#contract/app-config';
import type { Tariff } from '#contract/tariff';
import type { Models } from '#core/ports/models';
import type { Outbound } from '#core/ports/outbound';
import { endpoints } from '#lambdas/api/endpoints';
import authorizer from '#lambdas/authorizer';
import deliver from '#lambdas/workers/deliver';
import { lockForServing, openDataFolder } from './data-folder';
import { keepAccessLog } from './http/access-log';
import { serveApi } from './http/api-gateway';
import { serveCdn } from './http/cdn';
import { createServer, isSecure, type Proxy } from './http/server';
import { serveSignIn } from './http/sign-in';
import { serveStorage } from './http/storage';
import { serveWebApp } from './http/web-app';
import { openAccounts, type Accounts } from './identity/accounts';
import { openLocalPorts, type LocalPorts } from './local-ports';
import { runQueues } from './queues/queue-runner';
import { sweepExpiredRows } from './table/expiry-sweep';
import { readStream } from './table/stream-reader';

export interface HostOptions {
  dataDir: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  models: Models;
  outbound: Outbound;
  tariff?: Tariff;
  signUp?: SignUpMode;
  proxy?: Proxy;
}

export interface Host {
  url: string;
  /** Finishes the requests and jobs that are under way, then lets go of the data folder. */
  close(): Promise<void>;
}

async function buildServer(
  { ports, storage }: LocalPorts,
  accounts: Accounts,
  proxy?: Proxy,
): Promise<FastifyInstance> {
  const app = createServer(proxy);
  keepAccessLog(app, ports.logs, storage);
  serveApi(app, {
    authorizer: authorizer.create(ports),
    endpoint: (operation) => endpoints[operation].create(ports),
  });
  serveCdn(app, { deliver: deliver.create(ports), ports, storage });
  serveStorage(app, storage);
  serveSignIn(app, accounts);
  await serveWebApp(app, accounts.signUp);
  return app;
}

/** Runs the handlers that AWS would run, on one machine. */
export async function startHost({
  dataDir,
  host,
  port,
  models,
  outbound,
  tariff,
  signUp,
  proxy,
}: HostOptions): Promise<Host> {
  const undo: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }
  function own<Part extends { close(): unknown }>(part: Part): Part {
    undo.push(() => part.close());
    return part;
  }

  try {
    const folder = own(openDataFolder(dataDir));
    own(lockForServing(folder));
    await folder.migrate();
    const accounts = own(await openAccounts(folder, signUp, isSecure(proxy)));
    const local = own(
      await openLocalPorts(folder, { models, outbound, tariff, identity: accounts.identity }),
    );
    own(runQueues(folder.queues, local.ports));
    own(readStream(folder.table.changes, local.ports));
    own(sweepExpiredRows(folder));
    const app = own(await buildServer(local, accounts, proxy));
    await app.listen({ host, port });

    const address = app.server.address() as AddressInfo;
    const name = host.includes(':') ? `[${host}]` : host;
    return { url: `http://${name}:${address.port}`, close };
  } catch (error) {
    await close();
    throw error;
  }
}
