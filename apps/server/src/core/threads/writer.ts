// This is the entry point of the thread that writes to the SQLite store.
import { parentPort, workerData } from 'node:worker_threads';
import { openSqliteStore } from '@gaigel/store';
import { type CallMessage, type ReplyMessage, serveCalls } from './calls';

const port = parentPort!;
const serve = serveCalls(async () => ({ store: await openSqliteStore(workerData as string) }));

port.on('message', ({ id, call }: CallMessage) => {
  void serve(call).then((reply) => port.postMessage({ id, reply } satisfies ReplyMessage));
});
