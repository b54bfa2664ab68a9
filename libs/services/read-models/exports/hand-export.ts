import type { ExportedHand } from '@gaigel/exports';
import type { DocumentStore, Query } from '@gaigel/store';
import type { FinishedHand } from '../common/finished-hand';
import { maySee } from '../common/query-checks';
import { conditionsOf } from '../hands/conditions';
import { HAND_INDEXES, type HandDocument, HANDS, toArchivedHand } from '../hands/documents';
import type { HandFilter } from '../hands/filter';
import { findHandEvents } from '../hands/queries';
import { archivedRecordOf } from '../hands/record';
import { signedIn } from '../hands/search';
import { termsOf } from '../hands/search-keys';
import { IMPORT_INDEXES, IMPORTS } from '../imports/documents';
import {
  arrivedAfter,
  batchesInArrivalOrder,
  EXPORT_BATCH_SIZE,
  EXPORT_TIME_LIMIT_MS,
  type Source,
} from './arrival-order';
import { Bookmark, type Marked } from './bookmark';

export interface ExportRequest extends HandFilter {
  viewerId: string | null;
  after?: string;
}

/** A hand as it is exported, and what its rows are made from. */
export interface HandToExport extends FinishedHand {
  /** Given as `after`, the record's cursor continues the export after this hand. */
  record: ExportedHand;
}

export class HandExport {
  constructor(
    private readonly store: DocumentStore,
    private readonly partitions: number,
    /** The key has 32 bytes, is the same on every node, and never changes. */
    private readonly cursorKey: Buffer,
  ) {}

  /** Yields the public hands and the viewer's private ones. */
  async *batches(request: ExportRequest): AsyncGenerator<HandToExport[], void> {
    const { viewerId, playerId, after } = request;
    const bookmark = new Bookmark('hands', this.cursorKey, this.partitions);
    if (after !== undefined) await bookmark.moveToCursor(after, (arrivals) => this.handsAt(arrivals));
    const source: Source<HandDocument> = {
      read: (partition, last) => this.store.find(HANDS, exportQuery(request, partition, last)),
      select: (hands) =>
        hands.filter(
          (hand) => maySee(viewerId, hand) && (playerId === undefined || hand.playerIds.includes(playerId)),
        ),
    };
    for await (const batch of batchesInArrivalOrder(source, bookmark))
      yield await this.withEvents(batch, bookmark);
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

  private async withEvents(hands: HandDocument[], bookmark: Bookmark): Promise<HandToExport[]> {
    const eventsById = await findHandEvents(
      this.store,
      hands.map(({ _id }) => _id),
    );
    return hands
      .filter(({ _id }) => eventsById.has(_id))
      .map((document) => {
        bookmark.moveTo(document);
        const hand = toArchivedHand(document);
        const events = eventsById.get(document._id)!;
        const record = Object.assign(archivedRecordOf({ hand, events }), { cursor: bookmark.toCursor() });
        return { hand, events, record };
      });
  }
}

export function exportQuery(request: ExportRequest, partition: number, after?: string): Query {
  const where = conditionsOf(request);
  where.arrival = arrivedAfter(partition, after);
  if (request.visibility === 'private') where.playerIds = { contains: signedIn(request.viewerId) };
  if (request.viewerId === null) where.visibility = 'public';
  const inOrder = where.playerIds ? HAND_INDEXES.playerAndArrival : HAND_INDEXES.arrival;
  const { matchId, tournamentId } = request;
  if (tournamentId !== undefined) where.terms = { contains: termsOf({ tournamentId })[0]! };
  // A match or a tournament has so few hands that the database may sort them.
  const short = matchId === undefined ? tournamentId && HAND_INDEXES.terms : HAND_INDEXES.match;
  return {
    where,
    index: short || inOrder,
    sort: { field: 'arrival', direction: 'asc' },
    limit: EXPORT_BATCH_SIZE,
    timeoutMs: EXPORT_TIME_LIMIT_MS,
  };
}
