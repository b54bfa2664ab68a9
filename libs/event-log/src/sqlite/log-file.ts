import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { LogRecord } from '../event-log';

export interface NewRecord {
  partition: number;
  key: string;
  value: string;
}

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS layout (partitions INTEGER NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS records (
    partition INTEGER NOT NULL,
    offset INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (partition, offset)
  ) STRICT`;

const END_OFFSET = 'SELECT coalesce(max(offset) + 1, 0) FROM records WHERE partition = @partition';

/** The SQL under the SQLite log. */
export class LogFile {
  /** Fixed when the file is created. */
  readonly partitions: number;
  readonly insert: (records: NewRecord[]) => void;
  private readonly database: Database.Database;
  private readonly selectEnd: Database.Statement<{ partition: number }, number>;
  private readonly selectNewest: Database.Statement<[], number | null>;
  private readonly selectFrom: Database.Statement<[number, number, number], LogRecord>;

  constructor(dataDir: string, name: string, partitionsIfNew: number) {
    // The log holds unplayed cards.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database = new Database(join(dataDir, `${name}.sqlite`));
    try {
      database.pragma('journal_mode = WAL');
      database.pragma('synchronous = FULL');
      // On macOS a plain fsync stops at the drive's cache.
      database.pragma('fullfsync = ON');
      this.partitions = database.transaction(() => layOut(database, partitionsIfNew)).immediate();
    } catch (error) {
      database.close();
      throw error;
    }
    this.database = database;
    this.selectEnd = database.prepare<{ partition: number }, number>(END_OFFSET).pluck();
    this.selectNewest = database.prepare<[], number | null>('SELECT max(rowid) FROM records').pluck();
    this.selectFrom = database.prepare(
      'SELECT partition, offset, value FROM records WHERE partition = ? AND offset >= ? ORDER BY offset LIMIT ?',
    );
    const insertOne = database.prepare<NewRecord>(
      `INSERT INTO records VALUES (@partition, (${END_OFFSET}), @key, @value)`,
    );
    const insertAll = database.transaction((records: NewRecord[]) => {
      for (const record of records) insertOne.run(record);
    });
    this.insert = (records) => insertAll.immediate(records);
  }

  endOffset(partition: number): number {
    return this.selectEnd.get({ partition })!;
  }

  /** Changes with every append to any partition, by any process. */
  revision(): number {
    return this.selectNewest.get() ?? 0;
  }

  read(partition: number, from: number, limit: number): LogRecord[] {
    return this.selectFrom.all(partition, from, limit);
  }

  close(): void {
    this.database.close();
  }
}

function layOut(database: Database.Database, partitionsIfNew: number): number {
  database.exec(SCHEMA);
  database
    .prepare('INSERT INTO layout SELECT ? WHERE NOT EXISTS (SELECT 1 FROM layout)')
    .run(partitionsIfNew);
  return database.prepare<[], number>('SELECT partitions FROM layout').pluck().get()!;
}
