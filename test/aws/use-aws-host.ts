import { afterEach, expect } from '@jest/globals';
import { useHost } from '../support/api';
import type { Controls } from '../support/controls';
import { eventually } from '../support/eventually';
import type { AwsControls } from './host/aws-host';
import type { Call } from './host/wire';
import { standIns } from './stand-ins/addresses';

/** One host on the AWS ports for the calling test file, with the means to watch and stall its calls. */
export function useAwsHost() {
  standIns();
  const server = useHost();
  const controls = () => server.host.controls as unknown as Controls & AwsControls;
  afterEach(async () => {
    await controls().release();
    await controls().setModels('working');
  });

  return {
    connect: server.connect,
    get url() {
      return server.host.url;
    },
    get controls() {
      return controls();
    },
    untilHeld: () => eventually(async () => expect(await controls().held()).toBeGreaterThan(0)),
    untilCalled: (call: Partial<Call>) =>
      eventually(async () => expect(await controls().calls(call)).not.toEqual([])),
    untilNoBlobs: (workspace: string) =>
      eventually(async () => expect(await controls().storedBlobs(workspace)).toEqual([])),
    untilIdle: () =>
      eventually(async () => {
        const health = await (await fetch(`${server.host.url}/api/health`)).json();
        expect(health.queued).toBe(0);
      }),
  };
}
