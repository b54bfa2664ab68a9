import { randomUUID } from 'node:crypto';
import type { Logger } from '@gaigel/runtime';
import {
  appendCommit,
  appendMarker,
  type Commit,
  type CommitReader,
  type EventLog,
  type Following,
  type LogRecord,
  NewerFormatError,
} from '@gaigel/event-log';
import type { HeldStreams } from './held-streams';
import { logUnavailable, Waiters } from './waiters';

interface OffsetGoal {
  /** The partition to wait for, or null to wait for all. */
  partition: number | null;
  offsets: number[];
}

/** Reads every partition into the held streams, and tells those who wait what became of their records. */
export class LogFollower {
  /** This is set once the follower has met a record of a newer format, which it must not skip. */
  haltedBy: Error | null = null;
  readonly proposals = { accepted: 0, lost: 0 };
  unreadableRecords = 0;

  private readonly verdicts = new Waiters<boolean>();
  private readonly arrivals = new Waiters<undefined>();
  private readonly offsetGoals = new Map<string, OffsetGoal>();
  private readonly following: Following;

  constructor(
    private readonly log: EventLog,
    readonly reader: CommitReader,
    private readonly streams: HeldStreams,
    private readonly logger: Logger,
  ) {
    this.following = log.follow([...reader.offsets], (records) => this.take(records));
  }

  /**
   * Appends the commit, and returns whether it was accepted. That is known only once this node's own reader has
   * judged it.
   */
  async propose(commit: Commit): Promise<boolean> {
    // A follower that has halted could never read whether the commit was accepted.
    if (this.haltedBy) throw logUnavailable();
    const isAccepted = await this.verdicts.sendAndWait(commit.commitId, () => appendCommit(this.log, commit));
    this.proposals[isAccepted ? 'accepted' : 'lost']++;
    return isAccepted;
  }

  readOffsetOf(stream: string): number {
    return this.reader.offsets[this.log.partitionOf(stream)]!;
  }

  /** Reads up to where the stream's partition, or every partition, ends now. It writes nothing, so anybody may cause it. */
  async catchUp(stream?: string): Promise<void> {
    const id = randomUUID();
    const partition = stream === undefined ? null : this.log.partitionOf(stream);
    try {
      await this.arrivals.sendAndWait(id, async () => {
        const offsets = await this.log.endOffsets();
        const goal = { partition, offsets };
        if (this.hasReached(goal)) this.arrivals.settle(id, undefined);
        else if (this.arrivals.isWaitingFor(id)) this.offsetGoals.set(id, goal);
      });
    } finally {
      this.offsetGoals.delete(id);
    }
  }

  /**
   * Writes a marker and waits until it comes back. Unlike `catchUp`, this cannot be misled by a broker that has lost
   * its leadership.
   */
  async barrier(stream?: string): Promise<void> {
    const partitions =
      stream === undefined ? [...Array(this.log.partitions).keys()] : [this.log.partitionOf(stream)];
    await Promise.all(
      partitions.map((partition) => {
        const id = randomUUID();
        return this.arrivals.sendAndWait(id, () => appendMarker(this.log, partition, id));
      }),
    );
  }

  stop(): Promise<void> {
    return this.following.stop();
  }

  private take(records: LogRecord[]): void {
    if (this.haltedBy) return;
    try {
      for (const record of records) this.judge(record);
    } catch (error) {
      if (!(error instanceof NewerFormatError)) throw error;
      this.haltedBy = error;
      this.logger.error(error.message);
    }
    for (const [id, goal] of this.offsetGoals) {
      if (this.hasReached(goal)) this.arrivals.settle(id, undefined);
    }
  }

  private judge(record: LogRecord): void {
    const { partition, offset } = record;
    if (offset < this.reader.offsets[partition]!) return;
    const reading = this.reader.read(record);
    switch (reading.kind) {
      case 'accepted':
        this.streams.apply(
          { partition, offset, commit: reading.commit },
          record,
          this.verdicts.isWaitingFor(reading.commit.commitId),
        );
        this.verdicts.settle(reading.commit.commitId, true);
        break;
      case 'rejected':
        this.verdicts.settle(reading.commit.commitId, false);
        break;
      case 'marker':
        this.arrivals.settle(reading.markerId, undefined);
        break;
      case 'unreadable':
        this.unreadableRecords++;
        this.logger.error(
          { partition, offset, reason: reading.reason },
          'An unreadable record was passed over',
        );
        break;
    }
  }

  private hasReached({ partition, offsets }: OffsetGoal): boolean {
    return offsets.every((end, each) => (partition ?? each) !== each || this.reader.offsets[each]! >= end);
  }
}
