export * from './document-store';
export { openMongoStore } from './mongo/mongo-store';
export { openSqliteStore } from './sqlite/sqlite-store';
