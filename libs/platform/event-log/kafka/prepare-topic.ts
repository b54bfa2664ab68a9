import { StorageDamagedError } from '@gaigel/damage';
import kafkajs, { type Admin, type Cluster, type Kafka } from 'kafkajs';
import { LogUnavailableError, UnsafeLogError } from '../errors';
import { DEFAULT_PARTITIONS } from '../partitioning';
import type { Reporter } from '../reporter';
import { pause } from '../waiting';
import { Channel } from './channel';
import { causeOf, connectCluster, listOffsets } from './protocol';
import { fetchVerifiedRecords } from './verified-fetch';
import {
  checkConfig,
  checkStart,
  checkWrittenWith,
  configOfNewTopic,
  durabilityWarning,
} from './topic-checks';
import type { Topology } from './topology';

const CONNECT_TIMEOUT_MS = 5000;
/** Once Kafka has answered, it gets more time, because a new topic is unknown or leaderless for a while. */
const TOPIC_READY_TIMEOUT_MS = 30_000;
const STEP_TIMEOUT_MS = 10_000;
const RETRY_MS = 100;
const MAX_REPLICAS = 3;
const FIRST_BYTES = 16 * 1024;
const PERMANENT_FAILURES =
  /AUTHORIZATION_FAILED|SASL|INVALID_|POLICY_VIOLATION|certificate|the log is closed/;

export async function connectAdmin(kafka: Kafka): Promise<Admin> {
  const admin = kafka.admin();
  await admin.connect();
  return admin;
}

export async function retryWithin<Result>(
  ms: number,
  failure: string,
  step: () => Promise<Result>,
): Promise<Result> {
  const deadline = performance.now() + ms;
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (error instanceof UnsafeLogError || error instanceof StorageDamagedError) throw error;
      const cause = causeOf(error);
      if (performance.now() >= deadline || PERMANENT_FAILURES.test(cause)) {
        throw new LogUnavailableError(`${failure}: ${cause}`, { cause: error });
      }
      await pause(RETRY_MS);
    }
  }
}

export interface Preparation {
  /** Whether to create the topic if it is missing. */
  create: boolean;
  signal?: AbortSignal;
}

/** Waits for the topic's leaders, and refuses a topic that is not safe. It returns false if there is no such topic. */
export async function prepareTopic(
  topology: Topology,
  reporter: Reporter,
  { create, signal }: Preparation,
): Promise<boolean> {
  signal?.throwIfAborted();
  const admin = new Channel(topology, connectAdmin);
  const cluster = new Channel(topology, connectCluster);
  const abandon = (): void => [admin, cluster, topology].forEach((part) => part.close());
  signal?.addEventListener('abort', abandon);
  const settle = <Result>(step: () => Promise<Result>): Promise<Result> =>
    retryWithin(TOPIC_READY_TIMEOUT_MS, `The Kafka topic ${topology.topic} cannot be used`, step);
  try {
    await retryWithin(
      CONNECT_TIMEOUT_MS,
      `Cannot connect to Kafka at ${topology.options.brokers.join()}`,
      () => admin.run(CONNECT_TIMEOUT_MS, () => Promise.resolve()),
    );
    const exists = await settle(() =>
      admin.run(STEP_TIMEOUT_MS, async (client) => {
        if (!create) return (await client.listTopics()).includes(topology.topic);
        await createIfMissing(client, topology.topic, topology.options.partitions, configOfNewTopic);
        return true;
      }),
    );
    if (!exists) return false;
    await settle(async () => {
      await topology.refresh();
      await cluster.run(STEP_TIMEOUT_MS, (client) => inspectHistory(client, topology));
    });
    await settle(async () => {
      const replicas = await cluster.run(STEP_TIMEOUT_MS, (client) => countReplicas(client, topology));
      await admin.run(STEP_TIMEOUT_MS, (client) => inspectConfig(client, topology, replicas, reporter));
    });
    return true;
  } finally {
    signal?.removeEventListener('abort', abandon);
    admin.close();
    cluster.close();
  }
}

export async function createIfMissing(
  admin: Admin,
  topic: string,
  partitions: number | undefined,
  configFor: typeof configOfNewTopic,
): Promise<void> {
  // Listing the topics first means that the account needs no right to create one that exists.
  if ((await admin.listTopics()).includes(topic)) return;
  const replicas = Math.min(MAX_REPLICAS, (await admin.describeCluster()).brokers.length);
  await admin.createTopics({
    // On KRaft, kafkajs's wait fails if the broker has not yet heard of the topic.
    waitForLeaders: false,
    timeout: STEP_TIMEOUT_MS,
    topics: [
      {
        topic,
        // A single broker gets one partition, because it syncs each partition of a send to its disk, one after the
        // other.
        numPartitions: partitions ?? (replicas > 1 ? DEFAULT_PARTITIONS : 1),
        replicationFactor: replicas,
        configEntries: configFor(replicas),
      },
    ],
  });
}

async function inspectHistory(cluster: Cluster, { topic, leaders }: Topology): Promise<void> {
  checkStart(await listOffsets(cluster, topic, leaders.length, 'start'), topic);
  const ends = await listOffsets(cluster, topic, leaders.length, 'end');
  for (const [partition, leader] of leaders.entries()) {
    if (ends[partition] === 0) continue;
    const fetch = { topic, leader, from: new Map([[partition, 0]]), waitMs: 0, bytes: FIRST_BYTES };
    for (const record of await fetchVerifiedRecords(cluster, fetch))
      checkWrittenWith(record, topic, leaders.length);
  }
}

export async function readFirstRecord(
  cluster: Cluster,
  { topic, leaders }: Topology,
): Promise<string | null> {
  checkStart(await listOffsets(cluster, topic, leaders.length, 'start'), topic);
  // Kafka sends the first batch whole, however few bytes are asked for.
  const fetch = { topic, leader: leaders[0]!, from: new Map([[0, 0]]), waitMs: 0, bytes: 1 };
  return (await fetchVerifiedRecords(cluster, fetch))[0]?.value ?? null;
}

async function countReplicas(cluster: Cluster, { topic }: Topology): Promise<number> {
  await cluster.addTargetTopic(topic);
  return Math.min(...cluster.findTopicPartitionMetadata(topic).map(({ replicas }) => replicas.length));
}

async function inspectConfig(
  admin: Admin,
  { topic, options }: Topology,
  replicas: number,
  reporter: Reporter,
): Promise<void> {
  const { resources } = await admin.describeConfigs({
    includeSynonyms: false,
    resources: [{ type: kafkajs.ConfigResourceTypes.TOPIC, name: topic }],
  });
  const entries = resources[0]!.configEntries;
  const config = Object.fromEntries(entries.map(({ configName, configValue }) => [configName, configValue]));
  checkConfig(config, topic, options.brokers[0]!);
  const warning = durabilityWarning(config, replicas, topic, options.brokers[0]!);
  if (warning) reporter.warn(warning);
}
