import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Checkpoint,
  checkpointFits,
  digestOf,
  type EventLog,
  isMarker,
  type LogRecord,
} from '@gaigel/event-log';
import {
  batchesOf,
  CheckpointError,
  moveCheckpoint,
  type SecondaryFold,
  unlessAborted,
} from '@gaigel/projections';
import type { Change, DocumentStore } from '@gaigel/store';
import {
  RATED_MATCHES,
  RATING_CHECKPOINT_ID,
  RATING_CHECKPOINTS,
  RATING_HISTORY,
  type RatingCheckpoint,
  RATINGS,
  SKILLS,
} from './documents';
import { type Entry, entryOf } from './entries';
import { foldEntries, playerIdsOf } from './fold';

const ENTRIES_PER_TRANSACTION = 500;
const REMOVALS_PER_TRANSACTION = 2000;
const AFTER_CONFLICT_MS = 250;
const START: Checkpoint = { offsets: [0], digests: [null], closed: [[]] };

export interface RatingParts {
  sequence: EventLog;
  store: DocumentStore;
  logger?: { warn(message: string): void };
}

/** How many records of the sequence the stored ratings have taken in. */
export async function ratedUpTo(store: DocumentStore): Promise<number> {
  return (await store.get(RATING_CHECKPOINTS, RATING_CHECKPOINT_ID))?.position.offsets[0] ?? 0;
}

/** Lets the ratings be rebuilt and audited with the other read models. */
export function ratingsFold(sequence: EventLog): SecondaryFold {
  return {
    ends: () => sequence.endOffsets(),
    async position(store) {
      const checkpoint = await store.get(RATING_CHECKPOINTS, RATING_CHECKPOINT_ID);
      return checkpoint?.erasing ? null : (checkpoint?.position ?? START).offsets;
    },
    advance: (store, [upTo], signal) => catchUpRatings({ sequence, store }, { upTo, signal }),
    checkpoints: [RATING_CHECKPOINTS],
  };
}

/** Brings the stored ratings up to that offset, by default the sequence's end. Any number may run at once. */
export async function catchUpRatings(
  parts: RatingParts,
  { upTo, signal = new AbortController().signal }: { upTo?: number; signal?: AbortSignal } = {},
): Promise<void> {
  const { sequence, store } = parts;
  for (let goal = upTo; ;) {
    const checkpoint = await unlessAborted(signal, store.get(RATING_CHECKPOINTS, RATING_CHECKPOINT_ID));
    const position = checkpoint?.position ?? START;
    goal ??= (await unlessAborted(signal, sequence.endOffsets()))[0]!;
    if (position.offsets[0] === goal) return;
    if (!(await unlessAborted(signal, checkpointFits(sequence, position, signal)))) {
      throw new CheckpointError(
        'The ratings were made from another ratings sequence, or this one has lost records. Restore a backup, or run "gaigel recover".',
      );
    }
    if (position.offsets[0]! > goal || (await new Rater(parts, checkpoint).rateUpTo(goal, signal))) return;
    await sleep(AFTER_CONFLICT_MS, undefined, { signal });
  }
}

/** Every method gives false once another rater has been first. */
class Rater {
  constructor(
    private readonly parts: RatingParts,
    private checkpoint: RatingCheckpoint | null,
  ) {}

  private get position(): Checkpoint {
    return this.checkpoint?.position ?? START;
  }

  async rateUpTo(goal: number, signal: AbortSignal): Promise<boolean> {
    // The first checkpoint clears what a private database has kept from read models that were lost.
    if (!this.checkpoint && !(await this.commit(START, []))) return false;

    for await (const batch of batchesOf(this.parts.sequence, this.position.offsets, signal)) {
      const records = batch.filter(({ offset }) => offset < goal);
      while (records.length > 0) {
        if (!(await this.rate(records.splice(0, ENTRIES_PER_TRANSACTION)))) return false;
      }
      if (this.position.offsets[0] === goal) break;
    }
    return true;
  }

  private async rate(records: LogRecord[]): Promise<boolean> {
    const { store, logger } = this.parts;
    const read = records
      .filter(({ value }) => !isMarker(value))
      .map((record) => ({ offset: record.offset, entry: entryOf(record) }));
    const entries = read.flatMap(({ entry }) => entry ?? []);
    if (!(await this.removeHistories(entries))) return false;

    const matchIds = entries.flatMap((entry) => (entry.kind === 'match' ? entry.matchId : []));
    const [skills, rated] = await Promise.all([
      store.find(SKILLS, { where: { _id: { in: [...new Set(entries.flatMap(playerIdsOf))] } } }),
      store.find(RATED_MATCHES, { where: { _id: { in: matchIds } } }),
    ]);
    const last = records.at(-1)!;
    const position = { ...START, offsets: [last.offset + 1], digests: [digestOf(last.value)] };
    if (
      !(await this.commit(
        position,
        foldEntries(
          entries,
          skills,
          rated.map(({ _id }) => _id),
        ),
      ))
    )
      return false;

    for (const { offset } of read.filter(({ entry }) => entry === null))
      logger?.warn(`The record at offset ${offset} of the ratings sequence is malformed, and was skipped.`);
    return true;
  }

  /**
   * Removes erased players' histories in parts, since a player may have any number of matches. The checkpoint's
   * position stays, so a crash repeats this step.
   */
  private async removeHistories(entries: Entry[]): Promise<boolean> {
    const erased = entries.flatMap((entry) => (entry.kind === 'erasure' ? entry.playerId : []));
    const query = { where: { playerId: { in: erased } }, limit: REMOVALS_PER_TRANSACTION };
    while (erased.length > 0) {
      const ids = (await this.parts.store.find(RATING_HISTORY, query)).map(({ _id }) => _id);
      if (ids.length === 0) break;
      const removal: Change = { kind: 'remove', collection: RATING_HISTORY, where: { _id: { in: ids } } };
      if (!(await this.commit(this.position, [removal], { erasing: true }))) return false;
    }
    return true;
  }

  private async commit(
    position: Checkpoint,
    changes: Change[],
    marks: Pick<RatingCheckpoint, 'erasing'> = {},
  ): Promise<boolean> {
    const document: RatingCheckpoint = {
      _id: RATING_CHECKPOINT_ID,
      batchId: randomUUID(),
      position,
      ...marks,
    };
    const leftovers = [SKILLS, RATED_MATCHES, RATINGS, RATING_HISTORY];
    const move = moveCheckpoint(RATING_CHECKPOINTS, this.checkpoint?.batchId, document, leftovers);
    this.checkpoint = document;
    return (await this.parts.store.commit([...move, ...changes])) === 'applied';
  }
}
