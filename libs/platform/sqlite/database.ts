import { resolve } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { withCode } from './errors';

/** The package that holds SQLite, ready built for every platform. Its API is that of `node:sqlite`. */
export const DRIVER = '@photostructure/sqlite';

const LOCK_TIMEOUT_MS = 5000;

function attempt<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw withCode(error);
  }
}

/** The driver would cut a text short at its first NUL, so that is refused. Bind its bytes, and cast them in SQL. */
function whole<Parameters extends unknown[]>(parameters: Parameters): Parameters {
  if (parameters.some((value) => typeof value === 'string' && value.includes('\0')))
    throw new RangeError('A text that is bound to a statement must not hold a NUL.');
  return parameters;
}

/** A prepared statement. Its rows are objects, unless `raw` or `pluck` was called. */
export class Statement<Parameters extends unknown[] = unknown[], Row = unknown> {
  private isPlucked = false;

  constructor(private readonly prepared: StatementSyncInstance) {}

  /** Makes each row an array of its columns. */
  raw(): this {
    this.prepared.setReturnArrays(true);
    return this;
  }

  /** Makes each row the value of its first column. */
  pluck(): this {
    this.isPlucked = true;
    return this.raw();
  }

  run(...parameters: Parameters): { changes: number } {
    return attempt(() => this.prepared.run(...whole(parameters)));
  }

  get(...parameters: Parameters): Row | undefined {
    const row = attempt((): unknown => this.prepared.get(...whole(parameters)));
    return row === undefined ? undefined : this.shaped(row);
  }

  all(...parameters: Parameters): Row[] {
    return attempt((): unknown[] => this.prepared.all(...whole(parameters))).map((row) => this.shaped(row));
  }

  *iterate(...parameters: Parameters): Generator<Row> {
    const rows = attempt(() => this.prepared.iterate(...whole(parameters)));
    try {
      for (const row of rows) yield this.shaped(row);
    } catch (error) {
      // The driver leaves a failed statement as it is, and would report the same failure at its next use.
      rows.return?.();
      throw withCode(error);
    }
  }

  private shaped(row: unknown): Row {
    return (this.isPlucked ? (row as unknown[])[0] : row) as Row;
  }
}

/** A connection to a SQLite file. Whatever SQLite refuses is thrown as a `SqliteError`. */
export class Database {
  private readonly connection: DatabaseSyncInstance;

  /** `timeout` is how many milliseconds a statement blocks while another connection has the lock. */
  constructor(
    readonly name: string,
    { readonly = false, timeout = LOCK_TIMEOUT_MS }: { readonly?: boolean; timeout?: number } = {},
  ) {
    // A relative path that begins with "file:" would be taken for a URI.
    this.connection = attempt(() => new DatabaseSync(resolve(name), { readOnly: readonly, timeout }));
  }

  get open(): boolean {
    return this.connection.isOpen;
  }

  prepare<Parameters extends unknown[] = unknown[], Row = unknown>(sql: string): Statement<Parameters, Row> {
    return new Statement(attempt(() => this.connection.prepare(sql)));
  }

  exec(sql: string): this {
    attempt(() => this.connection.exec(sql));
    return this;
  }

  /** Returns the pragma's rows, or with `simple` only their first value. */
  pragma(source: string, { simple = false }: { simple?: boolean } = {}): unknown {
    const statement = this.prepare(`PRAGMA ${source}`);
    return simple ? statement.pluck().get() : statement.all();
  }

  /** `immediate` runs the work in a transaction that takes the write lock at once. Transactions do not nest. */
  transaction<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
  ): { immediate(...args: Args): Result } {
    return {
      immediate: (...args) => {
        this.exec('BEGIN IMMEDIATE');
        try {
          const result = work(...args);
          this.exec('COMMIT');
          return result;
        } catch (error) {
          // After some errors, SQLite has already rolled back.
          if (this.connection.isTransaction) this.exec('ROLLBACK');
          throw error;
        }
      },
    };
  }

  /** Defines a SQL function. What it throws ends the statement, and reaches that statement's caller. */
  function(name: string, options: { deterministic?: boolean }, body: (...args: never[]) => unknown): void {
    this.connection.function(name, options, body);
  }

  close(): void {
    if (this.open) this.connection.close();
  }
}
