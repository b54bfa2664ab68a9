import { type Checkpoint, type Commit, CommitReader, type EventLog } from '@gaigel/event-log';
import { batchesOf, type PlacedCommit } from '@gaigel/projections';
import { type TableEvent, tableIdOf } from '@gaigel/table';
import { UPCASTERS } from '@gaigel/upcasters';
import type { Finished } from '../common/finished';
import { foldTableEvent, newTable, type TableState } from '../projector/table-fold';
import { type Outgoing, outgoingOf } from '../outbox/outgoing';

interface ReadBatch {
  outgoing: Outgoing[];
  records: number;
  position: Checkpoint;
}

/** Works out what is to be sent without the projector, from the log's start up to `ends`. */
export async function* readOutgoing(
  log: EventLog,
  { ends, wantsResults, signal }: { ends: number[]; wantsResults: boolean; signal: AbortSignal },
): AsyncGenerator<ReadBatch> {
  const reader = new CommitReader(log.partitions, UPCASTERS);
  const tables = new Map<string, TableState>();
  const isDone = (): boolean => ends.every((end, partition) => reader.offsets[partition]! >= end);
  if (isDone()) return;
  for await (const batch of batchesOf(log, [...reader.offsets], signal)) {
    const records = batch.filter(({ partition, offset }) => offset < ends[partition]!);
    const commits = records.flatMap((record): PlacedCommit[] => {
      const [reading, { partition, offset }] = [reader.read(record), record];
      return reading.kind === 'accepted' ? [Object.assign(reading.commit, { partition, offset })] : [];
    });
    const finished = commits.flatMap((commit) =>
      finishedBy(commit, tables).map((item) => ({
        item,
        partition: commit.partition,
        offset: commit.offset,
      })),
    );
    const outgoing = outgoingOf(commits, finished, wantsResults);
    yield { outgoing, records: records.length, position: reader.checkpoint() };
    if (isDone()) return;
  }
}

function finishedBy(commit: Commit, tables: Map<string, TableState>): Finished[] {
  const { stream } = commit;
  const tableId = commit.parentCommitId === null ? tableIdOf(stream) : null;
  if (tableId !== null) tables.set(stream, newTable(tableId));
  const table = tables.get(stream);
  if (commit.closes) tables.delete(stream);
  if (!table) return [];
  try {
    return (commit.events as TableEvent[]).flatMap((event) => foldTableEvent(table, event, commit) ?? []);
  } catch {
    // The projector parks the same stream, and reports it.
    tables.delete(stream);
    return [];
  }
}
