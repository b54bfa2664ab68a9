import { collect, recordingLogger } from '../../../../test/support/following';
import { eventually, topicPerTest } from '../../../../test/support/kafka';
import { startTcpProxy } from '../../../../test/support/tcp-proxy';
import { LogUnavailableError } from '../errors';
import type { KafkaLogOptions } from './options';

const { admin, broker, open, topic } = topicPerTest();
let proxy: Awaited<ReturnType<typeof startTcpProxy>>;

beforeAll(async () => {
  proxy = await startTcpProxy(Number(broker.split(':')[1]));
});
beforeEach(() => {
  Object.assign(proxy.faults, { network: 'up', loseReplyTo: undefined, cutsAt: undefined });
});
afterAll(() => proxy.close());

const [FETCH, JOIN_GROUP] = [1, 11];
/** A request begins with its length, and then its kind. */
const kindOf = (request: Buffer) => (request.length < 6 ? null : request.readInt16BE(4));

const openThroughProxy = (options: Partial<KafkaLogOptions> = {}) =>
  open({ ...options, route: () => proxy.address });

it('writes the record that follows a lost reply, which an idempotent producer would drop', async () => {
  const log = await openThroughProxy();
  proxy.faults.loseReplyTo = 'unconfirmed';
  await expect(log.append(0, 'key', 'unconfirmed')).rejects.toThrow(LogUnavailableError);
  await log.append(0, 'key', 'next');

  const seen = collect(log);
  await seen.until('next');
  expect([...new Set(seen.valuesIn(0))]).toEqual(['unconfirmed', 'next']);
});

it.each(['refused', 'silent'] as const)(
  'rejects while the network is %s, then goes on with no gap and no repeat',
  async (network) => {
    const logger = recordingLogger();
    const [log, elsewhere] = await Promise.all([openThroughProxy({ logger }), open()]);
    const seen = collect(log);
    await log.append(0, 'key', 'before');
    await seen.until('before');

    proxy.faults.network = network;
    if (network === 'refused') proxy.cutAll();
    await elsewhere.append(0, 'key', 'meanwhile');
    await Promise.all([
      expect(log.append(1, 'key', 'doomed')).rejects.toThrow(LogUnavailableError),
      expect(log.endOffsets()).rejects.toThrow(LogUnavailableError),
      logger.until(/Reading from Kafka broker 1 failed/),
    ]);

    proxy.faults.network = 'up';
    await eventually(() => log.append(1, 'key', 'probe'));
    await log.append(0, 'key', 'after');
    await seen.until('after');
    expect(seen.valuesIn(0)).toEqual(['before', 'meanwhile', 'after']);
    expect((await eventually(() => log.endOffsets()))[0]).toBe(3);
  },
);

it('hides cut connections from its caller', async () => {
  const log = await openThroughProxy();
  const seen = collect(log);
  const values = ['a', 'b', 'c', 'd', 'e'];
  for (const value of values) {
    await log.append(0, 'key', value);
    await log.endOffsets();
    proxy.cutAll();
  }
  await seen.until('e');
  expect(seen.valuesIn(0)).toEqual(values);
});

it('does not follow on into another topic of the same name', async () => {
  const logger = recordingLogger();
  const log = await openThroughProxy({ logger });
  const seen = collect(log);
  await log.append(0, 'key', 'original');
  await seen.until('original');

  proxy.faults.network = 'refused';
  proxy.cutAll();
  await (await admin()).deleteTopics({ topics: [topic()] });
  await eventually(async () => expect(await (await admin()).listTopics()).not.toContain(topic()));
  const replacement = await open();
  for (const value of ['other', 'history']) await replacement.append(0, 'key', value);
  proxy.faults.network = 'up';

  await logger.until(/has lost or replaced records/);
  expect(seen.valuesIn(0)).toEqual(['original']);
});

it('does not deliver its own record on top of another topic that ends at the same offset', async () => {
  const logger = recordingLogger();
  const log = await openThroughProxy({ logger });
  const seen = collect(log);
  await log.append(0, 'key', 'original');
  await seen.until('original');

  proxy.faults.cutsAt = (request) => kindOf(request) === FETCH;
  proxy.cutAll();
  await (await admin()).deleteTopics({ topics: [topic()] });
  await eventually(async () => expect(await (await admin()).listTopics()).not.toContain(topic()));
  await (await open()).append(0, 'key', 'other');
  await eventually(() => log.append(0, 'key', 'late'));
  expect(seen.valuesIn(0)).toEqual(['original']);

  proxy.faults.cutsAt = undefined;
  await logger.until(/has lost or replaced records/);
  expect(seen.valuesIn(0)).toEqual(['original']);
});

it('sends what queued during a send as one request', async () => {
  const log = await openThroughProxy();
  const first = log.append(0, 'key', 'batched');
  await new Promise(setImmediate);
  await Promise.all([first, ...Array.from({ length: 50 }, (_, n) => log.append(n % 2, 'key', 'batched'))]);
  expect(proxy.requests.filter((request) => request.includes('batched'))).toHaveLength(2);
});

it('splits more than a thousand records into several sends', async () => {
  const log = await openThroughProxy();
  await Promise.all(Array.from({ length: 1001 }, () => log.append(0, 'key', 'many')));
  // A large request arrives in pieces, of which only the first names the topic.
  const sends = proxy.requests.filter((piece) => piece.includes('.events') && piece.includes('many'));
  expect(sends).toHaveLength(2);
});

it('delivers its own records and those of another writer in the order of the log', async () => {
  const [log, elsewhere] = await Promise.all([open(), open()]);
  const seen = collect(log);
  const values = Array.from({ length: 40 }, (_, n) => `${n} ${'Grüß 🂡'.repeat(n * n)}`);
  for (const [n, value] of values.entries())
    await (n % 7 === 6 ? elsewhere : log).append(0, 'Schlüssel', value);
  const fetched = collect(elsewhere);
  await Promise.all([seen.until(values.at(-1)!), fetched.until(values.at(-1)!)]);
  expect([seen.valuesIn(0), fetched.valuesIn(0)]).toEqual([values, values]);
});

it('joins no consumer group, so a restart waits for no rebalance', async () => {
  const log = await openThroughProxy();
  await log.append(0, 'key', 'value');
  await collect(log).until('value');
  const kinds = proxy.requests.map(kindOf);
  expect(kinds).toContain(FETCH);
  expect(kinds).not.toContain(JOIN_GROUP);
});
