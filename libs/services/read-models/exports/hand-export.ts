import type { ExportedHand } from '@gaigel/exports';
import { invalidInput } from '@gaigel/refusal';
import type { Collection, DocumentStore, Filter, Query } from '@gaigel/store';
import type { FinishedHand } from '../common/finished-hand';
import { maySee } from '../common/query-checks';
import { type HandSource, handsFor } from '../deal-sets/hands';
import { conditionsOf } from '../hands/conditions';
import { DAY_HAND_INDEXES, HAND_INDEXES, type HandDocument, toArchivedHand } from '../hands/documents';
import type { HandFilter } from '../hands/filter';
import { archivedRecordOf } from '../hands/record';
import { signedIn } from '../hands/search';
import { termsOf } from '../hands/search-keys';
import { IMPORT_INDEXES, type ImportDocument, IMPORTS } from '../imports/documents';
import { readImports } from '../imports/queries';
import { arrivedAfter, EXPORT_BATCH_SIZE, EXPORT_TIME_LIMIT_MS } from './arrival-order';
import { Bookmark, type Marked } from './bookmark';
import { claimsAt, withClaims } from './claimed-hands';
import { changedItems, newItems, type Removal, type RevisedSource } from './incremental';
import { readCounter } from '../revisions/revisions';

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
    const bookmark = new Bookmark('hands', this.cursorKey, this.partitions);
    const source = await this.sourceFor(request);
    if (request.playerId === undefined || request.day !== undefined)
      yield* newItems(source, bookmark, request.after);
    else yield* newItems(withClaims(this.store, source, request), bookmark, request.after);
  }

  /** Yields the same hands, and before them those behind the cursor that have changed or left the export. */
  async *changes(request: ExportRequest): AsyncGenerator<(HandToExport | Removal)[], void> {
    if (request.day !== undefined)
      throw invalidInput('day', 'A day has no export with "changes". Export the whole day again.');
    const bookmark = new Bookmark('hands', this.cursorKey, this.partitions, await readCounter(this.store));
    yield* changedItems(this.store, await this.sourceFor(request), bookmark, request.after);
  }

  private async sourceFor(request: ExportRequest): Promise<RevisedSource<HandDocument, HandToExport>> {
    const { store } = this;
    const { collection, findEvents } = await handsFor(store, request);
    const { viewerId, playerId } = request;
    const conditions = exportConditions(request);
    const select = (hands: HandDocument[]): HandDocument[] =>
      hands.filter(
        (hand) => maySee(viewerId, hand) && (playerId === undefined || hand.playerIds.includes(playerId)),
      );
    return {
      read: (partition, last) => store.find(collection, exportQuery(request, partition, last)),
      select,
      findAt: (arrivals) => this.handsAt(arrivals, collection),
      itemsOf: (hands) => this.withEvents(hands, findEvents),
      async findFitting(ids) {
        const where = { ...conditions, _id: { in: ids } };
        return select(await store.find(collection, { where, timeoutMs: EXPORT_TIME_LIMIT_MS }));
      },
      async findDropped(ids) {
        const stored = await store.find(collection, { where: { _id: { in: ids } } });
        const goneIds = ids.filter((id) => !stored.some(({ _id }) => _id === id));
        // Only the players of a hand can change, so under any other filter a stored hand has never fitted.
        const reseated = playerId === undefined ? [] : stored.filter((hand) => maySee(viewerId, hand));
        return [...reseated, ...marksOf(await readImports(store, goneIds))];
      },
    };
  }

  /** A cursor stays good when it stands at an imported hand that has been removed since. */
  private async handsAt(arrivals: string[], collection: Collection<HandDocument>): Promise<Marked[]> {
    const where = { arrival: { in: arrivals } };
    const [hands, imports, claims] = await Promise.all([
      this.store.find(collection, { where, index: HAND_INDEXES.arrival }),
      this.store.find(IMPORTS, { where, index: IMPORT_INDEXES.arrival }),
      claimsAt(this.store, arrivals),
    ]);
    return [...hands, ...marksOf(imports), ...claims];
  }

  private async withEvents(
    hands: HandDocument[],
    findEvents: HandSource['findEvents'],
  ): Promise<Map<string, HandToExport>> {
    const eventsById = await findEvents(
      this.store,
      hands.map(({ _id }) => _id),
    );
    const items = new Map<string, HandToExport>();
    for (const hand of hands.map(toArchivedHand)) {
      const events = eventsById.get(hand.id);
      if (!events) continue;
      const record = Object.assign(archivedRecordOf({ hand, events }), { cursor: '' });
      items.set(hand.id, { hand, events, record });
    }
    return items;
  }
}

function marksOf(imports: ImportDocument[]): Marked[] {
  return imports.flatMap(({ _id, arrival }) => (arrival === undefined ? [] : { _id, arrival }));
}

function exportConditions(request: ExportRequest): Filter {
  const where = conditionsOf(request);
  if (request.visibility === 'private') where.playerIds = { contains: signedIn(request.viewerId) };
  if (request.viewerId === null) where.visibility = 'public';
  return where;
}

export function exportQuery(request: ExportRequest, partition: number, after?: string): Query {
  const where = exportConditions(request);
  where.arrival = arrivedAfter(partition, after);
  const inOrder = where.playerIds ? HAND_INDEXES.playerAndArrival : HAND_INDEXES.arrival;
  const { matchId, tournamentId } = request;
  if (tournamentId !== undefined) where.terms = { contains: termsOf({ tournamentId })[0]! };
  // A match or a tournament has so few hands that the database may sort them.
  const short = matchId === undefined ? tournamentId && HAND_INDEXES.terms : HAND_INDEXES.match;
  return {
    where,
    index: request.day === undefined ? short || inOrder : DAY_HAND_INDEXES.dayAndArrival,
    sort: { field: 'arrival', direction: 'asc' },
    limit: EXPORT_BATCH_SIZE,
    timeoutMs: EXPORT_TIME_LIMIT_MS,
  };
}
