import { reportDamage, StorageDamagedError } from '@gaigel/damage';
import type { Cluster } from 'kafkajs';
import { type Deliver, deliveryTo, type Handler } from '../delivery';
import { UnsafeLogError } from '../errors';
import type { Following } from '../event-log';
import { FailureLog, type Reporter } from '../reporter';
import { pause } from '../waiting';
import { Channel } from './channel';
import { causeOf, connectCluster, type FetchedRecord } from './protocol';
import { fetchVerifiedRecords } from './verified-fetch';
import { checkWrittenWith } from './topic-checks';
import type { Topology } from './topology';

/**
 * New records end a poll at once. This time only bounds how long a partition that has changed its leader goes unread.
 */
const LONG_POLL_MS = 500;
const FETCH_TIMEOUT_MS = 5000;
const RETRY_MS = 200;

/** Long-polls every leader on its own connection, so that a record never waits for another broker's poll. */
export class KafkaFollower implements Following {
  private readonly stopping = new AbortController();
  private readonly next: number[];
  /**
   * The last record of each partition. It is read again after a failure, to check that the log is still the same one.
   */
  private readonly lastValues: (string | undefined)[] = [];
  private readonly lanes = new Map<number, Channel<Cluster>>();
  private readonly deliver: Deliver;
  private readonly stopListening: () => void;
  private handling: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly topology: Topology,
    from: readonly number[],
    handle: Handler,
    private readonly reporter: Reporter,
  ) {
    this.next = [...from];
    this.deliver = deliveryTo(handle, this.stopping.signal, reporter);
    this.stopListening = topology.onRefresh(() => this.openLanes());
    this.openLanes();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.stopListening();
    for (const channel of this.lanes.values()) channel.close();
    await this.handling;
  }

  private openLanes(): void {
    for (const leader of this.topology.leaders.slice(0, this.next.length)) {
      if (!this.lanes.has(leader)) void this.runLane(leader);
    }
  }

  private partitionsToRead(leader: number): number[] {
    if (this.stopping.signal.aborted) return [];
    return [...this.next.keys()].filter((partition) => this.topology.leaders[partition] === leader);
  }

  private async runLane(leader: number): Promise<void> {
    const channel = new Channel(this.topology, connectCluster);
    const failureLog = new FailureLog(`Reading from Kafka broker ${leader}`, this.reporter);
    const verified = new Set<number>();
    this.lanes.set(leader, channel);
    for (let led = this.partitionsToRead(leader); led.length > 0; led = this.partitionsToRead(leader)) {
      try {
        await this.poll(channel, leader, led, verified);
        failureLog.succeeded();
      } catch (error) {
        if (this.stopping.signal.aborted) break;
        if (error instanceof StorageDamagedError) {
          failureLog.failed(error);
          void this.stop();
          break;
        }
        verified.clear();
        failureLog.failed(error instanceof UnsafeLogError ? error : causeOf(error));
        await Promise.allSettled([this.topology.refresh(), pause(RETRY_MS, this.stopping.signal)]);
      }
    }
    this.lanes.delete(leader);
    channel.close();
  }

  private async poll(
    channel: Channel<Cluster>,
    leader: number,
    partitions: number[],
    verified: Set<number>,
  ): Promise<void> {
    const from = new Map<number, number>();
    for (const partition of partitions) {
      const overlap = !verified.has(partition) && this.lastValues[partition] !== undefined;
      from.set(partition, this.next[partition]! - (overlap ? 1 : 0));
    }
    const fetch = { topic: this.topology.topic, leader, from, waitMs: LONG_POLL_MS };
    const fetched = await channel.run(FETCH_TIMEOUT_MS, (cluster) => fetchVerifiedRecords(cluster, fetch));
    if (fetched.length === 0) return;

    const handled = this.handling.then(() => this.handOver(fetched));
    this.handling = handled.catch(() => undefined);
    await handled;
    for (const { partition } of fetched) verified.add(partition);
  }

  /**
   * Delivers the records that are new. While a partition moves to another leader, two lanes may fetch the same
   * records.
   */
  private async handOver(fetched: FetchedRecord[]): Promise<void> {
    const expected = [...this.next];
    const unseen: FetchedRecord[] = [];
    for (const record of fetched) {
      const { partition, offset } = record;
      checkWrittenWith(record, this.topology.topic, this.next.length);
      const known = offset === this.next[partition]! - 1 ? this.lastValues[partition] : undefined;
      if (offset > expected[partition]! || (known !== undefined && known !== record.value)) {
        throw reportDamage(
          `Partition ${partition} of the topic ${this.topology.topic} has lost or replaced records ` +
            `up to offset ${offset}.`,
        );
      }
      if (offset < expected[partition]!) continue;
      expected[partition] = offset + 1;
      unseen.push(record);
    }
    if (unseen.length === 0) return;

    await this.deliver(unseen.map(({ partition, offset, value }) => ({ partition, offset, value })));
    for (const { partition, offset, value } of unseen) {
      this.next[partition] = offset + 1;
      this.lastValues[partition] = value;
    }
  }
}
