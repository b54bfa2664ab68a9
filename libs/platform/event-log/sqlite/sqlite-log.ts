import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { throwIfCorrupt } from '@gaigel/damage';
import type { Handler } from '../delivery';
import { LogUnavailableError, messageOf } from '../errors';
import type { Following, IdentifiableLog } from '../event-log';
import { checkAppend, checkFollow } from '../limits';
import { DEFAULT_PARTITIONS, partitionOf } from '../partitioning';
import { type Reporter, SILENT } from '../reporter';
import { holdsLog, LogFile, type NewRecord } from './log-file';
import { SqliteFollower } from './sqlite-follower';

export interface SqliteLogOptions {
  dataDir: string;
  /** The name of the file, without its extension. */
  name?: string;
  /** The number of partitions of a new log. A log that exists keeps its own number. */
  partitions?: number;
  logger?: Reporter;
}

export function openSqliteLog({
  dataDir,
  name = 'events',
  partitions = DEFAULT_PARTITIONS,
  logger = SILENT,
}: SqliteLogOptions): Promise<IdentifiableLog> {
  const path = join(dataDir, `${name}.sqlite`);
  return attempt(path, `opened in ${dataDir}`, () => new SqliteLog(new LogFile(path, partitions), logger));
}

/** Works like `openSqliteLog`, but it gives null rather than create a log. */
export async function findSqliteLog(options: SqliteLogOptions): Promise<IdentifiableLog | null> {
  const { dataDir, name = 'events' } = options;
  const path = join(dataDir, `${name}.sqlite`);
  return (await attempt(path, `opened in ${dataDir}`, () => holdsLog(path))) ? openSqliteLog(options) : null;
}

function attempt<Result>(path: string, done: string, work: () => Result): Promise<Result> {
  return new Promise((resolve) => {
    try {
      resolve(work());
    } catch (cause) {
      throwIfCorrupt(cause, path);
      throw new LogUnavailableError(`The event log cannot be ${done}: ${messageOf(cause)}`, { cause });
    }
  });
}

class SqliteLog implements IdentifiableLog {
  readonly partitions: number;
  private readonly followers = new Set<SqliteFollower>();
  /** The appends of one turn of the event loop share a transaction, and so an fsync. */
  private group?: { records: NewRecord[]; written: Promise<void> };

  constructor(
    private readonly file: LogFile,
    private readonly reporter: Reporter,
  ) {
    this.partitions = file.partitions;
  }

  partitionOf(key: string): number {
    return partitionOf(key, this.partitions);
  }

  async append(partition: number, key: string, value: string): Promise<void> {
    checkAppend(this.partitions, partition, key, value);
    this.group ??= { records: [], written: nextTurn().then(() => this.writeGroup()) };
    this.group.records.push({ partition, key, value });
    await this.group.written;
  }

  endOffsets(): Promise<number[]> {
    return attempt(this.file.path, 'read', () =>
      Array.from({ length: this.partitions }, (_, partition) => this.file.endOffset(partition)),
    );
  }

  firstRecord(): Promise<string | null> {
    return attempt(this.file.path, 'read', () => this.file.read(0, 0, 1)[0]?.value ?? null);
  }

  follow(from: readonly number[], handle: Handler): Following {
    checkFollow(this.partitions, from);
    const follower = new SqliteFollower(this.file, from, handle, this.reporter);
    this.followers.add(follower);
    return { stop: () => follower.stop().finally(() => this.followers.delete(follower)) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.followers].map((follower) => follower.stop()));
    await this.group?.written.catch(() => undefined);
    this.file.close();
  }

  private async writeGroup(): Promise<void> {
    const { records } = this.group!;
    this.group = undefined;
    await attempt(this.file.path, 'written', () => this.file.insert(records));
    for (const follower of this.followers) follower.wake();
  }
}
