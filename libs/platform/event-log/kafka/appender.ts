import { setImmediate as nextTurn } from 'node:timers/promises';
import { AccessDeniedError } from '@gaigel/access';
import type { Cluster } from 'kafkajs';
import { LogUnavailableError } from '../errors';
import type { LogRecord } from '../event-log';
import { checkAppend, MAX_RECORD_BYTES } from '../limits';
import { FailureLog, type Reporter } from '../reporter';
import { pause } from '../waiting';
import { causeOf, reportOf } from './cause';
import { Channel } from './channel';
import { type NewRecord, produce, RECORD_FRAME_BYTES } from './produce';
import { connectCluster } from './protocol';
import type { Topology } from './topology';

const APPEND_DEADLINE_MS = 5000;
const SEND_TIMEOUT_MS = 4000;
const RETRY_MS = 100;
/** A send is encoded without a break, so a huge one would block the event loop. */
const MAX_RECORDS_PER_SEND = 1000;

interface Append extends NewRecord {
  isSettled: boolean;
  settle(error?: Error): void;
}

/** Keeps one send under way to each leader, so that a broker that is slow or gone holds up only its own partitions. */
export class Appender {
  /**
   * The appends in the order of their arrival. It is no `Set`, because V8 links a set's discarded hash tables, which
   * keeps deleted entries alive until a full garbage collection.
   */
  private appends: Append[] = [];
  private readonly channels = new Map<number, Channel<Cluster>>();
  private readonly busyLeaders = new Set<number>();
  /** A partition that moves to another leader must not overtake its own earlier records. */
  private readonly busyPartitions = new Set<number>();
  private readonly failureLog: FailureLog;
  private lastFailure = 'no answer';
  private dispatchIsDue = false;
  private closed = false;

  constructor(
    private readonly topology: Topology,
    private readonly partitions: number,
    reporter: Reporter,
    /** Is told of the records of each send that Kafka has confirmed. */
    private readonly confirmed?: (records: LogRecord[]) => void,
  ) {
    this.failureLog = new FailureLog('Writing to Kafka', reporter);
  }

  append(partition: number, key: string, value: string): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new LogUnavailableError('The event log is closed.');
      const bytes = checkAppend(this.partitions, partition, key, value) + RECORD_FRAME_BYTES;
      const deadline = setTimeout(() => {
        append.settle(new LogUnavailableError(`Kafka did not confirm the record: ${this.lastFailure}`));
      }, APPEND_DEADLINE_MS);
      const settle = (error?: Error): void => {
        clearTimeout(deadline);
        append.isSettled = true;
        if (error) reject(error);
        else resolve();
      };
      const append: Append = { partition, key, value, bytes, isSettled: false, settle };
      this.appends.push(append);
      this.dispatchSoon();
    });
  }

  /** Waits for the appends that are under way, and then disconnects. */
  async close(): Promise<void> {
    this.closed = true;
    while (this.waiting().length > 0) await pause(10);
    for (const channel of this.channels.values()) channel.close();
  }

  /** Returns the appends that are neither acknowledged nor given up yet, and lets go of the others. */
  private waiting(): Append[] {
    return (this.appends = this.appends.filter(({ isSettled }) => !isSettled));
  }

  private dispatchSoon(): void {
    if (this.dispatchIsDue) return;
    this.dispatchIsDue = true;
    void nextTurn().then(() => {
      this.dispatchIsDue = false;
      for (const [leader, batch] of this.nextBatches()) void this.send(leader, batch.appends);
    });
  }

  private nextBatches(): Map<number, { appends: Append[]; bytes: number }> {
    const batches = new Map<number, { appends: Append[]; bytes: number }>();
    for (const append of this.waiting()) {
      const leader = this.topology.leaders[append.partition]!;
      if (this.busyLeaders.has(leader) || this.busyPartitions.has(append.partition)) continue;
      const batch = batches.get(leader) ?? { appends: [], bytes: 0 };
      batches.set(leader, batch);
      batch.bytes += append.bytes;
      const hasRoom = batch.bytes <= MAX_RECORD_BYTES && batch.appends.length < MAX_RECORDS_PER_SEND;
      if (batch.appends.length === 0 || hasRoom) batch.appends.push(append);
    }
    return batches;
  }

  private async send(leader: number, appends: Append[]): Promise<void> {
    this.busyLeaders.add(leader);
    for (const { partition } of appends) this.busyPartitions.add(partition);
    try {
      const { topology, partitions } = this;
      const request = {
        topic: topology.topic,
        leader,
        partitions,
        timeoutMs: SEND_TIMEOUT_MS,
        records: appends,
      };
      const offsets = await this.channelTo(leader).run(SEND_TIMEOUT_MS, (cluster) =>
        produce(cluster, request),
      );
      for (const append of appends) append.settle();
      this.confirmed?.(
        appends.map(({ partition, value }, index) => ({ partition, offset: offsets[index]!, value })),
      );
      this.lastFailure = 'no answer';
      this.failureLog.succeeded();
    } catch (error) {
      this.lastFailure = causeOf(error);
      this.failureLog.failed(reportOf(error));
      if (error instanceof AccessDeniedError) for (const append of appends) append.settle(error);
      await Promise.allSettled([this.topology.refresh(), pause(RETRY_MS)]);
    }
    this.busyLeaders.delete(leader);
    for (const { partition } of appends) this.busyPartitions.delete(partition);
    if (this.waiting().length > 0) this.dispatchSoon();
  }

  private channelTo(leader: number): Channel<Cluster> {
    const channel = this.channels.get(leader) ?? new Channel(this.topology, connectCluster);
    this.channels.set(leader, channel);
    return channel;
  }
}
