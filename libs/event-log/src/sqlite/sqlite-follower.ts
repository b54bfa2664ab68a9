import { setImmediate as nextTurn } from 'node:timers/promises';
import { deliveryTo, type Handler } from '../delivery';
import { UnsafeLogError } from '../errors';
import type { Following, LogRecord } from '../event-log';
import { type Reporter, Trouble } from '../reporter';
import type { LogFile } from './log-file';

const RECORDS_PER_PARTITION = 500;
/** Nothing tells a process that another has written to the file. */
const POLL_MS = 50;

export class SqliteFollower implements Following {
  private readonly stopping = new AbortController();
  private readonly next: number[];
  private readonly running: Promise<void>;
  /** The file's revision when it was last read to its end. */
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
    const trouble = new Trouble('Reading the event log', reporter);
    await nextTurn();
    while (!signal.aborted) {
      let records: LogRecord[] = [];
      try {
        records = this.readNew();
        trouble.succeeded();
      } catch (error) {
        trouble.failed(error);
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

  private readNew(): LogRecord[] {
    const revision = this.file.revision();
    if (revision === this.readUpTo) return [];
    const records = this.next.flatMap((from, partition) => this.read(partition, from));
    if (records.length < RECORDS_PER_PARTITION) this.readUpTo = revision;
    return records;
  }

  private read(partition: number, from: number): LogRecord[] {
    const records = this.file.read(partition, from, RECORDS_PER_PARTITION);
    if (records.some(({ offset }, index) => offset !== from + index)) {
      throw new UnsafeLogError(
        `Partition ${partition} has lost records after offset ${from}. Restore a backup.`,
      );
    }
    return records;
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
