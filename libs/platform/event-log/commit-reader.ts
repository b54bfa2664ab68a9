import { isAccepted, isRemembered, type StreamStatus } from './acceptance';
import { type Checkpoint, digestOf, type StreamHead } from './checkpoint';
import type { Commit } from './commit';
import type { LogRecord } from './event-log';
import { partitionOf } from './partitioning';
import { contentOf } from './records';
import type { Upcaster } from './upcast';

export type Reading =
  | { kind: 'accepted'; commit: Commit }
  | { kind: 'rejected'; commit: Commit }
  | { kind: 'marker'; markerId: string }
  | { kind: 'unreadable'; reason: string };

/**
 * Applies the acceptance rule to the records of a log. All readers agree, in whatever order the partitions reach them
 * and wherever they resume.
 */
export class CommitReader {
  private readonly next: number[];
  private readonly resumedDigests: readonly (string | null)[];
  /** The last record of each partition. It is hashed only when a checkpoint is taken. */
  private readonly lastValues: (string | undefined)[] = [];
  private readonly heads = new Map<string, string>();
  /** For each partition, the offsets at which its streams closed, oldest first. */
  private readonly closed: Map<string, number>[];

  constructor(
    private readonly partitions: number,
    private readonly upcasters: readonly Upcaster[],
    resume?: { checkpoint: Checkpoint; heads: Iterable<StreamHead> },
  ) {
    const checkpoint = resume?.checkpoint;
    if (checkpoint && checkpoint.offsets.length !== partitions) {
      throw new RangeError(`The checkpoint has ${checkpoint.offsets.length} partitions, not ${partitions}.`);
    }
    this.next = Array.from({ length: partitions }, (_, partition) => checkpoint?.offsets[partition] ?? 0);
    this.closed = this.next.map((_, partition) => new Map(checkpoint?.closed[partition]));
    this.resumedDigests = [...(checkpoint?.digests ?? [])];
    for (const { stream, commitId } of resume?.heads ?? []) this.heads.set(stream, commitId);
  }

  /** The next offset to read in each partition. The array is updated in place as the reader advances. */
  get offsets(): readonly number[] {
    return this.next;
  }

  /**
   * Judges the next record. It throws `NewerFormatError` without advancing, and `RangeError` for a record that it has
   * already read.
   */
  read(record: LogRecord): Reading {
    const { partition, offset } = record;
    if (offset < (this.next[partition] ?? Infinity)) {
      throw new RangeError(`Offset ${offset} of partition ${partition} is not ahead of this reader.`);
    }
    const content = contentOf(record, this.upcasters);
    this.forgetClosed(partition, offset);
    const reading = content.kind === 'commit' ? this.judge(content.commit, record) : content;
    this.next[partition] = offset + 1;
    this.lastValues[partition] = record.value;
    this.forgetClosed(partition, offset + 1);
    return reading;
  }

  /** The last accepted commit of an open stream. */
  headOf(stream: string): string | undefined {
    return this.heads.get(stream);
  }

  /** A stream counts as closed until `CREATE_WINDOW` further records of its partition have been read. */
  isClosed(stream: string): boolean {
    return this.closed[partitionOf(stream, this.partitions)]!.has(stream);
  }

  checkpoint(): Checkpoint {
    return {
      offsets: [...this.next],
      digests: this.next.map((_, partition) => {
        const value = this.lastValues[partition];
        return value === undefined ? (this.resumedDigests[partition] ?? null) : digestOf(value);
      }),
      closed: this.closed.map((streams) => [...streams]),
    };
  }

  private judge(commit: Commit, { partition, offset }: LogRecord): Reading {
    const { stream } = commit;
    // Partitions have no order among them, so readers could disagree about a commit in the wrong partition.
    if (partitionOf(stream, this.partitions) !== partition) {
      return { kind: 'unreadable', reason: 'its stream belongs in another partition' };
    }
    if (!isAccepted(commit, offset, this.statusOf(stream, partition))) return { kind: 'rejected', commit };

    if (commit.closes) {
      this.heads.delete(stream);
      this.closed[partition]!.set(stream, offset);
    } else {
      this.heads.set(stream, commit.commitId);
    }
    return { kind: 'accepted', commit };
  }

  private statusOf(stream: string, partition: number): StreamStatus {
    const head = this.heads.get(stream);
    if (head !== undefined) return { kind: 'open', head };
    return { kind: this.closed[partition]!.has(stream) ? 'closed' : 'unknown' };
  }

  private forgetClosed(partition: number, offset: number): void {
    const closed = this.closed[partition]!;
    for (const [stream, closedAt] of closed) {
      if (isRemembered(closedAt, offset)) return;
      closed.delete(stream);
    }
  }
}
