import type { Condition } from '@gaigel/store';
import { startOfPartition } from '../hands/arrival';
import type { Bookmark, Marked } from './bookmark';

export const EXPORT_BATCH_SIZE = 100;
/** The limit applies to each read, not to the whole export. */
export const EXPORT_TIME_LIMIT_MS = 10_000;

export interface Arrived {
  arrival: string;
  /** The sort key begins with the time at which the hand or match ended. */
  sortKey: string;
}

export interface Source<Document, Found> {
  /** The next `EXPORT_BATCH_SIZE` candidates of a partition, in the order of their arrival. */
  read(partition: number, after?: string): Promise<Found[]>;
  /** The documents of those candidates that belong in the export. */
  select(found: Found[]): Document[] | Promise<Document[]>;
}

interface Lane<Document> {
  documents: AsyncGenerator<Document, void>;
  next: Document;
}

export function arrivedAfter(partition: number, after?: string): Condition {
  return { gt: after ?? startOfPartition(partition), lt: startOfPartition(partition + 1) };
}

/**
 * End times cannot say what is new: a partition that lags delivers hands that ended long ago. But each
 * partition is projected in its own order, by every projector and every rebuild. So an export reads each
 * in that order from the bookmark on, and merges them by end time. It holds a batch for each partition.
 */
export async function* batchesInArrivalOrder<Document extends Arrived, Found extends Marked>(
  source: Source<Document, Found>,
  from: Bookmark,
): AsyncGenerator<Document[], void> {
  const lanes: Lane<Document>[] = [];
  const advance = async (documents: Lane<Document>['documents']): Promise<void> => {
    const { done, value } = await documents.next();
    if (!done) lanes.push({ documents, next: value });
  };
  for (let partition = 0; partition < from.partitions; partition++)
    await advance(documentsOf(source, partition, from.arrivalIn(partition)));

  const batch: Document[] = [];
  while (lanes.length > 0) {
    const oldest = lanes.sort((a, b) => (a.next.sortKey < b.next.sortKey ? 1 : -1)).pop()!;
    if (batch.push(oldest.next) === EXPORT_BATCH_SIZE) yield batch.splice(0);
    await advance(oldest.documents);
  }
  if (batch.length > 0) yield batch;
}

async function* documentsOf<Document, Found extends Marked>(
  source: Source<Document, Found>,
  partition: number,
  after?: string,
): AsyncGenerator<Document, void> {
  for (;;) {
    const documents = await source.read(partition, after);
    yield* await source.select(documents);
    if (documents.length < EXPORT_BATCH_SIZE) return;
    after = documents.at(-1)!.arrival;
  }
}
