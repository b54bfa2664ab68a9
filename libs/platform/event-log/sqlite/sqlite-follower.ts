import { setImmediate as nextTurn } from 'node:timers/promises';
import { damagedFile, StorageDamagedError, throwIfCorrupt } from '@gaigel/damage';
import { deliveryTo, type Handler } from '../delivery';
import type { Following, LogRecord } from '../event-log';
import { FailureLog, type Reporter } from '../reporter';
import type { LogFile } from './log-file';

const RECORDS_PER_READ = 500;
/** The file is polled, because nothing tells a process that another has written to it. */
const POLL_MS = 50;

export class SqliteFollower implements Following {
  private readonly stopping = new AbortController();
  private readonly next: number[];
  private readonly running: Promise<void>;
  /** The revision up to which all partitions have been read. It is missing until the follower has caught up. */
  private readUpTo?: number;
  private endWait?: () => void;

  constructor(
    private readonly file: LogFile,
    from: readonly number[],
    handle: Handler,
    reporter: Reporter,
  ) {
    this.next = [...from];
    this.running = this.run(handle, reporter);
  }

  wake(): void {
    this.endWait?.();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    this.wake();
    return this.running;
  }

  private async run(handle: Handler, reporter: Reporter): Promise<void> {
    const { signal } = this.stopping;
    const deliver = deliveryTo(handle, signal, reporter);
    const failureLog = new FailureLog('Reading the event log', reporter);
    await nextTurn();
    while (!signal.aborted) {
      let records: LogRecord[] = [];
      try {
        records = this.readUnlessDamaged();
        failureLog.succeeded();
      } catch (error) {
        failureLog.failed(error);
        if (error instanceof StorageDamagedError) return;
      }
      if (records.length === 0) {
        await this.moreOrPoll();
        continue;
      }
      await deliver(records);
      for (const { partition, offset } of records) this.next[partition] = offset + 1;
      // Reads are synchronous, so a long catch-up would starve everything else.
      await nextTurn();
    }
  }

  private readUnlessDamaged(): LogRecord[] {
    try {
      return this.readNew();
    } catch (error) {
      throwIfCorrupt(error, this.file.path);
      throw error;
    }
  }

  private readNew(): LogRecord[] {
    const revision = this.file.revision();
    if (revision === this.readUpTo) return [];
    if (this.readUpTo === undefined) {
      const parts = this.next.map((from, partition) => this.file.read(partition, from, RECORDS_PER_READ));
      const records = this.unseenAmong(parts.flat());
      if (parts.every(({ length }) => length < RECORDS_PER_READ)) this.readUpTo = revision;
      return records;
    }
    // Once the follower has caught up, one query serves all partitions.
    for (;;) {
      const upTo = Math.min(revision, this.readUpTo + RECORDS_PER_READ);
      const records = this.unseenAmong(this.file.readBetween(this.readUpTo, upTo));
      this.readUpTo = upTo;
      if (records.length > 0 || upTo === revision) return records;
    }
  }

  private unseenAmong(records: LogRecord[]): LogRecord[] {
    const expected = [...this.next];
    return records.filter(({ partition, offset }) => {
      const next = expected[partition]!;
      if (offset > next) {
        throw damagedFile(this.file.path, `partition ${partition} has lost records after offset ${next}`);
      }
      if (offset === next) expected[partition]!++;
      return offset === next;
    });
  }

  private async moreOrPoll(): Promise<void> {
    let poll: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.endWait = resolve;
      poll = setTimeout(resolve, POLL_MS);
    });
    clearTimeout(poll);
  }
}
