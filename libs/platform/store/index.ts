import type { DocumentStore } from './document-store';

export { byPath } from './amounts';
export * from './document-store';
export { databaseNameOf } from './mongo/database-name';
export { checkCompressedDocuments } from './sqlite/compression';
export { openSqliteStore } from './sqlite/sqlite-store';

let loadingMongo: Promise<typeof import('./mongo/mongo-store')> | undefined;

/** The driver is large, so it loads only in a process that uses it. */
export async function openMongoStore(url: string): Promise<DocumentStore> {
  loadingMongo ??= import(/* webpackChunkName: "mongo" */ './mongo/mongo-store');
  return (await loadingMongo).openMongoStore(url);
}
