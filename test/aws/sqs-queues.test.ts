import { expect, test } from '@jest/globals';
import openQueues from '#lambdas/aws/ports/queues';
import { bodyOf, json } from './services/loopback';
import { useDeployment } from './use-deployment';

const { deployment, requests, next } = useDeployment('AWS_ENDPOINT_URL_SQS');

const failingEntry = (Id: string, SenderFault: boolean) => () =>
  json(200, { Successful: [], Failed: [{ Id, SenderFault, Code: 'Failed' }] });

const send = (bodies: unknown[]) => openQueues(deployment.environment).send('index', bodies);

const batches = () =>
  requests.map((request) => bodyOf(request).Entries.map((entry) => JSON.parse(entry.MessageBody)));

test('only the entries that SQS failed are sent again', async () => {
  next(failingEntry('1', false));
  await send(['a', 'b', 'c']);
  expect(batches()).toEqual([['a', 'b', 'c'], ['b']]);
});

test('an entry that SQS refuses fails the call', async () => {
  next(failingEntry('0', true));
  await expect(send(['a'])).rejects.toThrow('The queue index refused');
});
