import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Database, type Statement } from '@gaigel/sqlite';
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

const ROWS = 'SELECT partition, offset, value FROM records';

/** Rows come as arrays, because the driver is slow to make objects. */
type Row = [partition: number, offset: number, value: string];

const recordOf = ([partition, offset, value]: Row): LogRecord => ({ partition, offset, value });

/** A record that another program wrote can hold a NUL, which the driver takes only among bytes. */
const bindable = (text: string): string | Buffer => (text.includes('\0') ? Buffer.from(text) : text);

/** The SQL statements behind the SQLite log. */
export class LogFile {
  /** The number of partitions is fixed when the file is created. */
  readonly partitions: number;
  readonly insert: (records: NewRecord[]) => void;
  private readonly database: Database;
  private readonly selectEnd: Statement<[number], number>;
  private readonly selectNewest: Statement<[], number | null>;
  private readonly selectFrom: Statement<[number, number, number], Row>;
  private readonly selectBetween: Statement<[number, number], Row>;

  constructor(
    readonly path: string,
    partitionsIfNew: number,
  ) {
    // Only its owner may enter the folder, because the log holds secrets.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const database = new Database(path);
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
    this.selectEnd = database
      .prepare<[number], number>('SELECT coalesce(max(offset) + 1, 0) FROM records WHERE partition = ?')
      .pluck();
    this.selectNewest = database.prepare<[], number | null>('SELECT max(rowid) FROM records').pluck();
    this.selectFrom = database
      .prepare<[number, number, number], Row>(
        `${ROWS} WHERE partition = ? AND offset >= ? ORDER BY offset LIMIT ?`,
      )
      .raw();
    this.selectBetween = database
      .prepare<[number, number], Row>(`${ROWS} WHERE rowid > ? AND rowid <= ? ORDER BY rowid`)
      .raw();
    const insertOne = database.prepare('INSERT INTO records VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT))');
    const insertAll = database.transaction((records: NewRecord[]) => {
      const ends: number[] = [];
      for (const { partition, key, value } of records) {
        const offset = ends[partition] ?? this.endOffset(partition);
        insertOne.run(partition, offset, bindable(key), bindable(value));
        ends[partition] = offset + 1;
      }
    });
    this.insert = (records) => insertAll.immediate(records);
  }

  endOffset(partition: number): number {
    return this.selectEnd.get(partition)!;
  }

  /** A number that grows by one with every record that any process appends to any partition. */
  revision(): number {
    return this.selectNewest.get() ?? 0;
  }

  read(partition: number, from: number, limit: number): LogRecord[] {
    return this.selectFrom.all(partition, from, limit).map(recordOf);
  }

  /** The records that all partitions gained between two revisions. */
  readBetween(after: number, upTo: number): LogRecord[] {
    return this.selectBetween.all(after, upTo).map(recordOf);
  }

  close(): void {
    this.database.close();
  }
}

/** Returns false for a file that is missing, is empty or holds some other database. It creates and changes nothing. */
export function holdsLog(path: string): boolean {
  // SQLite would delete the write-ahead log beside an empty file.
  if (!statSync(path, { throwIfNoEntry: false })?.size) return false;
  const database = new Database(path);
  try {
    return database.pragma('table_info(records)', { simple: true }) !== undefined;
  } finally {
    database.close();
  }
}

function layOut(database: Database, partitionsIfNew: number): number {
  database.exec(SCHEMA);
  database
    .prepare('INSERT INTO layout SELECT ? WHERE NOT EXISTS (SELECT 1 FROM layout)')
    .run(partitionsIfNew);
  return database.prepare<[], number>('SELECT partitions FROM layout').pluck().get()!;
}
