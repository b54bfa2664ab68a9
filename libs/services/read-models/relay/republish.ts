import type { EventLog, Outlet } from '@gaigel/event-log';
import type { DocumentStore } from '@gaigel/store';
import { RELAY_COLLECTIONS } from '../outbox/documents';
import { readOutgoing } from './read-log';
import { messagesOf } from '../outbox/results';

/**
 * Derives the results topic again, from the log's start to the given offsets. It returns the number of records
 * written.
 */
export async function republishResults(
  { log, store, results }: { log: EventLog; store: DocumentStore; results: Outlet },
  { ends, signal, onRead }: { ends: number[]; signal: AbortSignal; onRead: (records: number) => void },
): Promise<number> {
  await store.prepare(RELAY_COLLECTIONS);
  await results.publish([]);
  let written = 0;
  for await (const { outgoing, records } of readOutgoing(log, { ends, wantsResults: true, signal })) {
    const messages = await messagesOf(
      store,
      outgoing.flatMap(({ result }) => result ?? []),
    );
    await results.publish(messages);
    written += messages.length;
    onRead(records);
  }
  return written;
}
