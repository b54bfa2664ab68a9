// This is the entry point of the thread that writes to the SQLite store.
import { openSqliteStore } from '@gaigel/store';
import { workerData } from 'piscina';
import { serveCalls } from './calls';

export default serveCalls(async () => ({ store: await openSqliteStore(workerData as string) }));
