/** An error of SQLite itself. `code` is the name of its result code, such as `SQLITE_BUSY`. */
export class SqliteError extends Error {
  override readonly name = 'SqliteError';

  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

/** The driver names only the primary result codes. These are the extended ones that Gaigel tells apart. */
const EXTENDED_CODES: Record<number, string> = {
  1555: 'SQLITE_CONSTRAINT_PRIMARYKEY',
  2067: 'SQLITE_CONSTRAINT_UNIQUE',
  8458: 'SQLITE_IOERR_CORRUPTFS',
};

interface DriverError {
  message: string;
  sqliteCodeName?: string;
  sqliteExtendedCode?: number;
}

/** Turns an error of the driver into a `SqliteError`. Any other comes back as it is. */
export function withCode(error: unknown): unknown {
  const { message, sqliteCodeName, sqliteExtendedCode = 0 } = error as DriverError;
  if (sqliteCodeName === undefined) return error;
  return new SqliteError(message, EXTENDED_CODES[sqliteExtendedCode] ?? sqliteCodeName);
}
