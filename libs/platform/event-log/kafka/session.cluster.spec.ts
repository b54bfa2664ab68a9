import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { topicPerTest } from '../../../../test/support/kafka';
import { Session } from './session';

const { broker, open } = topicPerTest();
afterEach(() => {
  jest.restoreAllMocks();
});

it('arms no timer on an idle connection', async () => {
  const log = await open();
  await log.append(0, 'key', 'value');
  await log.endOffsets();
  const timers = jest.spyOn(globalThis, 'setTimeout');
  await sleep(200);
  expect(timers).not.toHaveBeenCalled();
});

it('still sends the requests that had to queue', async () => {
  const session = new Session({ brokers: [broker], topicPrefix: 'unused' }, broker);
  const consumer = session.kafka.consumer({ groupId: 'queued', maxInFlightRequests: 1 });
  await consumer.connect();
  await consumer.subscribe({ topics: [/^none$/] });
  const answers = await Promise.all([1, 2, 3].map(() => consumer.subscribe({ topics: [/^none$/] })));
  session.end();
  expect(answers).toHaveLength(3);
});

it("turns Nagle's algorithm off", async () => {
  const setNoDelay = jest.spyOn(Socket.prototype, 'setNoDelay');
  await open();
  expect(setNoDelay).toHaveBeenCalledWith(true);
});

it('makes one attempt to connect, although NODE_ENV is test and kafkajs would make sixteen', async () => {
  const route = jest.fn(() => {
    throw new Error('no route');
  });
  const session = new Session({ brokers: [broker], topicPrefix: 'unused', route }, broker);
  await expect(session.kafka.admin().connect()).rejects.toThrow('no route');
  expect(route).toHaveBeenCalledTimes(1);
});
