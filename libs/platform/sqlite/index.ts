export { Database, DRIVER, type Statement } from './database';
export { SqliteError, withCode } from './errors';
