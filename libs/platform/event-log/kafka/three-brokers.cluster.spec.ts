import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listenForDamage } from '@gaigel/damage';
import kafkajs, { Kafka, logLevel } from 'kafkajs';
import { type LocalKafka, startKafka } from '../../../../infra/services/kafka';
import { overwrite } from '../../../../test/support/damage';
import { freshDeployment } from '../../../../test/support/deployment';
import { collect } from '../../../../test/support/following';
import { eventually } from '../../../../test/support/kafka';
import { type EventLog, openKafkaLog } from '../index';

const PARTITIONS = [...Array(12).keys()];
const deployment = freshDeployment();
let cluster: LocalKafka;
let log: EventLog;

beforeAll(async () => {
  cluster = await startKafka({ folder: deployment.env.GAIGEL_DATA_DIR!, size: 3 });
  log = await openKafkaLog({ brokers: [cluster.addresses[0]!], topicPrefix: 'gaigel' });
}, 400_000);

afterAll(async () => {
  await log?.close();
  await Promise.all(cluster?.programs.map((program) => program.stop('SIGKILL')) ?? []);
  await deployment.cleanUp();
});

it('keeps three replicas, of which two must confirm', async () => {
  const client = new Kafka({
    brokers: cluster.addresses,
    connectionTimeout: 10_000,
    logLevel: logLevel.NOTHING,
  });
  const admin = client.admin();
  await admin.connect();
  const { topics } = await admin.fetchTopicMetadata({ topics: ['gaigel.events'] });
  const topic = { type: kafkajs.ConfigResourceTypes.TOPIC, name: 'gaigel.events' };
  const { resources } = await admin.describeConfigs({
    includeSynonyms: false,
    resources: [{ ...topic, configNames: ['min.insync.replicas'] }],
  });
  await admin.disconnect();

  expect(topics[0]!.partitions.map(({ replicas }) => replicas.length)).toEqual(PARTITIONS.map(() => 3));
  expect(resources[0]!.configEntries[0]!.configValue).toBe('2');
});

// These use this suite's brokers, because they have to reach into the brokers' files.
it.each([
  ['a few bytes of a record', 'value', 0x41, 8, 0],
  ['a whole batch, with zeros', 'zeros', 0, 400, -200],
  ['a whole batch, with other bytes', 'garbage', 0x41, 400, -200],
])('reports damage when %s on the disks are overwritten', async (_, name, fill, length, shift) => {
  const damaged = await openKafkaLog({ brokers: cluster.addresses, topicPrefix: name, partitions: 1 });
  const values = [...'abcdefghijkl'].map((letter) => letter.repeat(40));
  for (const value of values) await eventually(() => damaged.append(0, 'key', value));
  const folder = deployment.env.GAIGEL_DATA_DIR!;
  const segments = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes(`${name}.events-0/`) && path.endsWith('.log'))
    .map((path) => join(folder, path));
  for (const file of segments) {
    const at = await eventually(async () => {
      expect(readFileSync(file).includes(values.at(-1)!)).toBe(true);
      return readFileSync(file).indexOf(values[5]!);
    });
    overwrite(file, fill, { at: at + shift, length });
  }

  const alarm = listenForDamage();
  const seen = collect(damaged);
  await expect(alarm.raised).rejects.toThrow(`The topic ${name}.events is damaged on broker`);
  expect(values).toEqual(expect.arrayContaining(seen.valuesIn(0)));
  alarm.close();
  await damaged.close();
});

it('loses nothing when the only broker that it was told of is killed', async () => {
  const seen = collect(log);
  const appendToAll = (round: string) =>
    Promise.all(
      PARTITIONS.map((partition) => eventually(() => log.append(partition, 'key', round + partition))),
    );

  await appendToAll('before');
  await Promise.all([appendToAll('during'), cluster.programs[0]!.stop('SIGKILL')]);
  await appendToAll('after');
  await seen.until(...PARTITIONS.map((partition) => `after${partition}`));

  for (const partition of PARTITIONS) {
    const offsets = seen.records
      .filter((record) => record.partition === partition)
      .map(({ offset }) => offset);
    expect(offsets).toEqual([...offsets.keys()]);
    const rounds = ['before', 'during', 'after'].map((round) => round + partition);
    expect([...new Set(seen.valuesIn(partition))]).toEqual(rounds);
  }
  const ends = await eventually(() => log.endOffsets());
  expect(Math.min(...ends)).toBeGreaterThanOrEqual(3);
});
