// This is the entry point of the server's projector thread. It opens its own connections, as a separate projector
// would.
import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { openLog, openStore } from '@gaigel/deployment';
import { type Projecting, startProjecting } from '@gaigel/read-models';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import { deferThisThread } from '../../core/threads/priorities';

/** A message to the server that all workers have started, or that one has stopped for good. */
export interface Report {
  kind: 'started' | keyof Projecting['failed'];
  cause?: string;
}

const port = parentPort!;
const report = (message: Report): void => port.postMessage(message);

async function run(): Promise<void> {
  const stopAsked = once(port, 'message');
  const settings = readSettings();
  const logger = createLogger(settings);
  const [store, log] = await Promise.all([openStore(settings), openLog(settings, logger)]);
  const projecting = await startProjecting(settings, { log, store, logger });
  deferThisThread();
  report({ kind: 'started' });
  for (const kind of ['projector', 'relay'] as const)
    void projecting.failed[kind].then(({ message }) => report({ kind, cause: message }));

  await stopAsked;
  await projecting.stop();
  await Promise.allSettled([log.close(), store.close()]);
}

// In a worker thread, `process.exit` ends only the thread. A rejection reaches the server as the thread's error.
void run().then(() => process.exit());
