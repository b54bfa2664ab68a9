import type { EventLog } from '@gaigel/event-log';
import { batchesOf } from '@gaigel/projections';
import {
  BACKUP_FORMAT,
  count,
  type Counts,
  type Job,
  KEPT_COLLECTIONS,
  type Line,
  noCounts,
  type RecordLine,
  type Storage,
} from './contents';
import { writeBackup } from './write-file';

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

async function* recordsUpTo(
  name: RecordLine['log'],
  log: EventLog,
  ends: number[],
  { signal, progress }: Job,
): AsyncGenerator<RecordLine> {
  let left = sum(ends);
  if (left === 0) return;
  progress.begin(`Copying the ${name}`, left);
  for await (const batch of batchesOf(
    log,
    ends.map(() => 0),
    signal,
  )) {
    const wanted = batch.filter(({ partition, offset }) => offset < ends[partition]!);
    for (const record of wanted) yield { log: name, ...record };
    progress.advance(wanted.length);
    if ((left -= wanted.length) === 0) return;
  }
}

/**
 * Writes a backup. It fixes the state of the ratings sequence, the store and the log in that order, within a moment.
 * A server makes up for what the first two lack of the log: it relays the matches, and repeats the bans and erasures.
 */
export async function backUp(file: string, { log, sequence, store }: Storage, job: Job): Promise<Counts> {
  // Connect first, so that no time passes in connecting between the three reads below.
  await Promise.all([log.endOffsets(), store.prepare(KEPT_COLLECTIONS)]);
  const sequenceEnds = await sequence.endOffsets();
  const snapshot = await store.snapshot(KEPT_COLLECTIONS);
  const counts = noCounts();

  async function* lines(logEnds: number[]): AsyncGenerator<Line> {
    job.progress.begin('Copying accounts, texts and reviews', null);
    for (const collection of KEPT_COLLECTIONS) {
      for await (const document of snapshot.documentsOf(collection)) {
        job.signal.throwIfAborted();
        yield { collection: collection.name, document };
      }
    }
    // An open snapshot would keep SQLite from wiping what is erased.
    await snapshot.close();
    yield* recordsUpTo('ratings', sequence, sequenceEnds, job);
    yield* recordsUpTo('events', log, logEnds, job);
  }

  async function* counted(source: AsyncIterable<Line>): AsyncGenerator<Line> {
    for await (const line of source) {
      count(counts, line);
      yield line;
    }
  }

  try {
    const logEnds = await log.endOffsets();
    const header = {
      gaigelBackup: BACKUP_FORMAT,
      takenAt: new Date().toISOString(),
      partitions: log.partitions,
    };
    await writeBackup(file, header, counted(lines(logEnds)));
    return counts;
  } finally {
    await snapshot.close();
  }
}
