export * from './document-store';
export { databaseNameOf, openMongoStore } from './mongo/mongo-store';
export { openSqliteStore } from './sqlite/sqlite-store';
