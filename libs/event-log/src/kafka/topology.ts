import type { Cluster } from 'kafkajs';
import { sharingFreshRuns } from '../waiting';
import { Channel, type Endpoint } from './channel';
import type { KafkaLogOptions } from './options';
import { connectCluster } from './protocol';

const METADATA_TIMEOUT_MS = 3000;

/** Which broker leads each partition of the topic, as last heard. */
export class Topology implements Endpoint {
  readonly topic: string;
  leaders: readonly number[] = [];
  revision = 0;
  private leaderAddresses: string[] = [];
  private readonly channel = new Channel(this, connectCluster);
  private readonly listeners = new Set<() => void>();

  /** Rejects while Kafka is away or a partition has no leader. */
  readonly refresh: () => Promise<void> = sharingFreshRuns(() =>
    this.channel.run(METADATA_TIMEOUT_MS, (cluster) => this.learn(cluster)),
  );

  constructor(
    readonly options: KafkaLogOptions,
    name = 'events',
  ) {
    this.topic = `${options.topicPrefix}.${name}`;
  }

  seeds(): string[] {
    return [...new Set([...this.options.brokers, ...this.leaderAddresses])];
  }

  /** Returns the way to stop listening. */
  onRefresh(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.channel.close();
  }

  private async learn(cluster: Cluster): Promise<void> {
    await cluster.addTargetTopic(this.topic);
    await cluster.refreshMetadata();
    const leaders = cluster
      .findTopicPartitionMetadata(this.topic)
      .toSorted((one, other) => one.partitionId - other.partitionId)
      .map(({ leader }) => leader);
    if (leaders.length === 0 || leaders.length < this.leaders.length) {
      throw new Error(`the topic ${this.topic} lacks partitions`);
    }
    // Unlike `cluster.metadata()`, this asks no broker at random, which might be the one that hangs.
    const { brokers } = (cluster as ClusterWithPool).brokerPool.metadata;
    if (this.leaders.some((leader, partition) => leader !== leaders[partition])) this.revision++;
    this.leaders = leaders;
    this.leaderAddresses = brokers
      .filter(({ nodeId }) => leaders.includes(nodeId))
      .map(({ host, port }) => `${host}:${port}`);
    for (const listener of this.listeners) listener();
  }
}

type ClusterWithPool = Cluster & { brokerPool: { metadata: Awaited<ReturnType<Cluster['metadata']>> } };
