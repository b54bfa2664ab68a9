import type { DocumentStore, Filter, Index, Query } from '@gaigel/store';
import type { ArchivedHand, TimedEvent } from '../common/finished-hand';
import type { ArchivedMatch } from '../common/finished-match';
import { maySee } from '../common/query-checks';
import { fromCursor, InvalidCursorError, toCursor } from '../hands/cursor';
import { HANDS, toArchivedHand } from '../hands/documents';
import { waitUntil } from '../hands/queries';
import { type HandPage, SEARCH_TIME_LIMIT_MS } from '../hands/search';
import { MATCH_EVENTS, MATCH_INDEXES, type MatchDocument, MATCHES } from './documents';

export interface MatchSearch {
  viewerId: string | null;
  playerId?: string;
  outcome?: ArchivedMatch['outcome'];
  first: number;
  after?: string;
}

export interface MatchPage {
  edges: { cursor: string; node: ArchivedMatch }[];
  hasNextPage: boolean;
}

/** The queries for matches that have ended. A `viewerId` is null for someone who is not signed in. */
export class Matches {
  constructor(private readonly store: DocumentStore) {}

  /** A private match is found only by its players. */
  async match(id: string, viewerId: string | null): Promise<ArchivedMatch | null> {
    const document = await this.store.get(MATCHES, id);
    return document && maySee(viewerId, document) ? toArchivedMatch(document) : null;
  }

  /** Searches the matches, newest first. Private ones are included for a viewer who asks for their own. */
  async search(search: MatchSearch): Promise<MatchPage> {
    const documents = await this.store.find(MATCHES, matchQuery(search));
    return {
      edges: documents
        .slice(0, search.first)
        .map((document) => ({ cursor: toCursor(document.sortKey), node: toArchivedMatch(document) })),
      hasNextPage: documents.length > search.first,
    };
  }

  /**
   * A match's hands in playing order. A player who left a private match gets only the hands that they were dealt,
   * which come first.
   */
  async hands(
    { handIds }: ArchivedMatch,
    viewerId: string | null,
    { first, after = '0' }: { first: number; after?: string },
  ): Promise<HandPage> {
    if (!/^\d{1,6}$/.test(after)) throw new InvalidCursorError();
    const ids = handIds.slice(Number(after), Number(after) + first + 1);
    const hands: ArchivedHand[] = (await this.store.find(HANDS, { where: { _id: { in: ids } } }))
      .filter((document) => maySee(viewerId, document))
      .map(toArchivedHand)
      .sort((a, b) => a.handNumber - b.handNumber);
    return {
      edges: hands.slice(0, first).map((node) => ({ cursor: String(node.handNumber), node })),
      hasNextPage: hands.length > first,
    };
  }

  /**
   * A match's events. A player who left a private match sees only its end from then on, since a score's proof would
   * give away the deal.
   */
  async events({ id, settings, occupants }: ArchivedMatch, viewerId: string | null): Promise<TimedEvent[]> {
    const { events } = (await this.store.get(MATCH_EVENTS, id))!;
    if (settings.visibility === 'public') return events;
    const seat = occupants.findIndex(
      (occupant) => occupant.kind === 'player' && occupant.playerId === viewerId,
    );
    const leaving = events.findIndex(({ event }) => event.type === 'SeatTaken' && event.seat === seat);
    return events.filter(
      ({ event }, index) => leaving < 0 || index <= leaving || event.type === 'MatchEnded',
    );
  }

  /** Whether the match, public or not, was archived in time. */
  waitFor(id: string, timeoutMs: number): Promise<boolean> {
    return waitUntil(async () => (await this.store.get(MATCHES, id)) !== null, timeoutMs);
  }
}

export function matchQuery({ viewerId, playerId, outcome, first, after }: MatchSearch): Query {
  const where: Filter = {
    sortKey: { lt: after === undefined ? undefined : fromCursor(after) },
    ...(playerId !== undefined && { playerIds: { contains: playerId } }),
    ...(playerId !== viewerId && { visibility: 'public' }),
    ...(outcome && { outcome }),
  };
  const sort = { field: 'sortKey', direction: 'desc' } as const;
  return { where, index: indexFor(where), sort, limit: first + 1, timeoutMs: SEARCH_TIME_LIMIT_MS };
}

function indexFor({ playerIds, visibility, outcome }: Filter): Index {
  if (playerIds) return visibility ? MATCH_INDEXES.playerAndVisibility : MATCH_INDEXES.player;
  return outcome ? MATCH_INDEXES.outcome : MATCH_INDEXES.visibility;
}

export function toArchivedMatch(document: MatchDocument): ArchivedMatch {
  const { _id, visibility, playerIds, sortKey, arrival, ...fields } = document;
  return { id: _id, ...fields };
}
