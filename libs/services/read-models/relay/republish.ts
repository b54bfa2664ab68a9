import type { EventLog, Outlet } from '@gaigel/event-log';
import type { DocumentStore } from '@gaigel/store';
import { batchesOf } from '@gaigel/projections';
import { RELAY_COLLECTIONS } from './documents';
import { isPublic, resultsOf } from './results';
import { ResultFilter } from './result-filter';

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
  const filter = new ResultFilter(log.partitions, isPublic);
  const isDone = (): boolean => ends.every((end, partition) => filter.reader.offsets[partition]! >= end);
  let written = 0;
  if (isDone()) return written;
  for await (const batch of batchesOf(log, [...filter.reader.offsets], signal)) {
    const records = batch.filter(({ partition, offset }) => offset < ends[partition]!);
    const messages = await resultsOf(store, filter.read(records));
    await results.publish(messages);
    written += messages.length;
    onRead(records.length);
    if (isDone()) break;
  }
  return written;
}
