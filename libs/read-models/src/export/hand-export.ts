import type { DocumentStore, Query } from '@gaigel/store';
import { startOfPartition } from '../hands/arrival';
import { conditionsOf } from '../hands/conditions';
import { HAND_INDEXES, type HandDocument, HANDS, toArchivedHand } from '../hands/documents';
import type { HandFilter } from '../hands/filter';
import { findHandEvents } from '../hands/queries';
import { type ArchivedRecord, archivedRecordOf } from '../hands/record';
import { signedIn } from '../hands/search';
import { termsOf } from '../hands/search-keys';
import { IMPORT_INDEXES, IMPORTS } from '../imports/documents';
import { maySee } from '../visibility';
import { Bookmark, type Marked } from './bookmark';

export const EXPORT_BATCH_SIZE = 100;
/** For each read, not for the whole export. */
export const EXPORT_TIME_LIMIT_MS = 10_000;

export interface ExportRequest extends HandFilter {
  viewerId: string | null;
  after?: string;
}

export interface ExportedRecord extends ArchivedRecord {
  /** As `after`, it gives the hands that had not been exported up to this one. */
  cursor: string;
}

interface Lane {
  hands: AsyncGenerator<HandDocument, void>;
  next: HandDocument;
}

/**
 * End times cannot say what is new: a partition that lags delivers hands that ended long ago. But each
 * partition is projected in its own order, by every projector and every rebuild. So an export reads each
 * in that order, merges them by end time, and remembers how far it has come in each.
 */
export class HandExport {
  constructor(
    private readonly store: DocumentStore,
    private readonly partitions: number,
    /** 32 bytes, the same on every node and for good. */
    private readonly cursorKey: Buffer,
  ) {}

  /** The public hands and the viewer's private ones. It holds a batch for each partition, and no more. */
  async *batches(request: ExportRequest): AsyncGenerator<ExportedRecord[], void> {
    const bookmark = new Bookmark(this.cursorKey, this.partitions);
    if (request.after !== undefined) {
      await bookmark.moveToCursor(request.after, (arrivals) => this.handsAt(arrivals));
    }
    let batch: HandDocument[] = [];
    for await (const hand of this.merged(request, bookmark)) {
      if (batch.push(hand) < EXPORT_BATCH_SIZE) continue;
      yield await this.recordsOf(batch, bookmark);
      batch = [];
    }
    if (batch.length > 0) yield await this.recordsOf(batch, bookmark);
  }

  /** A cursor stays good when it stands at an imported hand that has been removed since. */
  private async handsAt(arrivals: string[]): Promise<Marked[]> {
    const where = { arrival: { in: arrivals } };
    const [hands, imports] = await Promise.all([
      this.store.find(HANDS, { where, index: HAND_INDEXES.arrival }),
      this.store.find(IMPORTS, { where, index: IMPORT_INDEXES.arrival }),
    ]);
    return [...hands, ...imports.map(({ _id, arrival }) => ({ _id, arrival: arrival! }))];
  }

  private async recordsOf(hands: HandDocument[], bookmark: Bookmark): Promise<ExportedRecord[]> {
    const events = await findHandEvents(
      this.store,
      hands.map(({ _id }) => _id),
    );
    return hands
      .filter(({ _id }) => events.has(_id))
      .map((document) => {
        bookmark.moveTo(document);
        const record = archivedRecordOf({
          hand: toArchivedHand(document),
          events: events.get(document._id)!,
        });
        return Object.assign(record, { cursor: bookmark.toCursor() });
      });
  }

  private async *merged(request: ExportRequest, from: Bookmark): AsyncGenerator<HandDocument, void> {
    const lanes: Lane[] = [];
    const advance = async (hands: Lane['hands']): Promise<void> => {
      const { value: next } = await hands.next();
      if (next) lanes.push({ hands, next });
    };
    for (let partition = 0; partition < this.partitions; partition++)
      await advance(this.handsOf(request, partition, from.arrivalIn(partition)));
    while (lanes.length > 0) {
      const oldest = lanes.sort((a, b) => (a.next.sortKey < b.next.sortKey ? 1 : -1)).pop()!;
      yield oldest.next;
      await advance(oldest.hands);
    }
  }

  private async *handsOf(request: ExportRequest, partition: number, after?: string): Lane['hands'] {
    const { viewerId, playerId } = request;
    for (;;) {
      const hands = await this.store.find(HANDS, exportQuery(request, partition, after));
      yield* hands.filter(
        (hand) => maySee(viewerId, hand) && (playerId === undefined || hand.playerIds.includes(playerId)),
      );
      if (hands.length < EXPORT_BATCH_SIZE) return;
      after = hands.at(-1)!.arrival;
    }
  }
}

export function exportQuery(request: ExportRequest, partition: number, after?: string): Query {
  const where = conditionsOf(request);
  where.arrival = { gt: after ?? startOfPartition(partition), lt: startOfPartition(partition + 1) };
  if (request.visibility === 'private') where.playerIds = { contains: signedIn(request.viewerId) };
  if (request.viewerId === null) where.visibility = 'public';
  const inOrder = where.playerIds ? HAND_INDEXES.playerAndArrival : HAND_INDEXES.arrival;
  const { matchId, tournamentId } = request;
  if (tournamentId !== undefined) where.terms = { contains: termsOf({ tournamentId })[0]! };
  // A match or a tournament is short enough to be sorted.
  const short = matchId === undefined ? tournamentId && HAND_INDEXES.terms : HAND_INDEXES.match;
  return {
    where,
    index: short || inOrder,
    sort: { field: 'arrival', direction: 'asc' },
    limit: EXPORT_BATCH_SIZE,
    timeoutMs: EXPORT_TIME_LIMIT_MS,
  };
}
