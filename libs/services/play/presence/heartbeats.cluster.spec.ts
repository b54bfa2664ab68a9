import type { Broadcast, KafkaLogOptions } from '@gaigel/event-log';
import { openKafkaBroadcast } from '../../../platform/event-log/kafka/adapter';
import { recordingLogger } from '../../../../test/support/following';
import { eventually, topicPerTest } from '../../../../test/support/kafka';
import { startTcpProxy } from '../../../../test/support/tcp-proxy';
import { until } from '../../../../test/support/until';
import { Heartbeats } from './heartbeats';

const running: (() => unknown)[] = [];
// This must happen before the topics are deleted, or a node would create its topic again.
afterEach(async () => {
  for (const stop of running.splice(0)) await stop();
});
const { admin, broker, topic } = topicPerTest();
const topicPrefix = () => topic().replace(/\.events$/, '');

function startNode(own: [string, string[]][], options: Partial<KafkaLogOptions> = {}) {
  const broadcast: Broadcast = openKafkaBroadcast(
    { brokers: [broker], topicPrefix: topicPrefix(), ...options },
    'presence',
  );
  const node = { broadcast, heard: new Map<string, string[]>(), messages: [] as string[], joins: 0 };
  broadcast.listen({ joined: () => node.joins++, received: (text) => node.messages.push(text) });
  const heartbeats = new Heartbeats(broadcast, {
    own: new Map(own),
    hear: (_, report) => node.heard.set(...report),
  });
  running.push(() => heartbeats.stop().then(() => broadcast.close()));
  return node;
}

it('creates a topic that expires', async () => {
  const node = startNode([]);
  await until(() => node.joins);
  const { resources } = await eventually(async () =>
    (await admin()).describeConfigs({
      includeSynonyms: false,
      resources: [{ type: 2, name: `${topicPrefix()}.presence`, configNames: ['retention.ms'] }],
    }),
  );
  expect(resources[0]!.configEntries).toMatchObject([{ configValue: '600000' }]);
});

it('tells a late node of thousands of tables in small messages, and passes over what is no heartbeat', async () => {
  const id = (number: number) => String(number).padStart(20, '0');
  const busy = startNode(Array.from({ length: 2000 }, (_, table) => [id(table), [1, 2, 3, 4, 5, 6].map(id)]));
  await until(() => busy.joins);
  const late = startNode([]);
  await until(() => late.joins);
  for (const junk of ['{', 'null', '{"nodeId":"x","tables":[[1]]}']) await busy.broadcast.send(junk);
  await busy.broadcast.send('{"nodeId":"x","tables":[["last",["ann"]]]}');

  await until(() => late.heard.size === 2001);
  expect(Math.max(...late.messages.map(({ length }) => length))).toBeLessThan(40_000);
  expect([...busy.heard.keys()].filter((tableId) => tableId !== 'last')).toEqual([]);
});

it('starts while Kafka is away, says so, and joins again after each outage', async () => {
  const proxy = await startTcpProxy(Number(broker.split(':')[1]));
  const logger = recordingLogger();
  proxy.faults.network = 'refused';
  const cutOff = startNode([['far', ['ann']]], { route: () => proxy.address, logger });
  const other = startNode([['near', ['bob']]]);
  running.push(() => proxy.close());
  await cutOff.broadcast.send('dropped');
  await logger.until(/Using the topic .*presence failed/);

  proxy.faults.network = 'up';
  await until(() => cutOff.heard.has('near') && other.heard.has('far'));
  proxy.cutAll();
  await until(() => cutOff.joins > 1);
  for (const { heard } of [cutOff, other]) heard.clear();
  await until(() => cutOff.heard.has('near') && other.heard.has('far'));
  expect(other.messages).not.toContain('dropped');
});
