import type { Appearance } from '@gaigel/clubs';
import type { DocumentStore, Query } from '@gaigel/store';
import { accountOf, type PublicTournament } from '@gaigel/tournaments';
import { fromCursor, toCursor } from '../hands/cursor';
import { SEARCH_TIME_LIMIT_MS } from '../hands/search';
import { toTournament, TOURNAMENT_INDEXES, TOURNAMENTS } from './documents';

const EVENINGS_PER_READ = 20;

export interface TournamentSearch {
  /** Finds the tournaments in which this player has a place. Without a player, the search finds the public ones. */
  playerId?: string;
  /** A player also finds those of their own results that no profile shows. */
  viewerId?: string | null;
  first: number;
  after?: string;
}

export interface TournamentPage {
  edges: { cursor: string; node: PublicTournament }[];
  hasNextPage: boolean;
}

/** The queries for tournaments that have ended. */
export class PastTournaments {
  constructor(private readonly store: DocumentStore) {}

  async find(id: string): Promise<PublicTournament | null> {
    const document = await this.store.get(TOURNAMENTS, id);
    return document && toTournament(document);
  }

  /** Searches the tournaments that were not cancelled, newest first. */
  async search(search: TournamentSearch): Promise<TournamentPage> {
    const { playerId, viewerId } = search;
    if (playerId === undefined || playerId !== viewerId) return this.pageOf(search, tournamentQuery(search));
    const own = involvingQuery(playerId, search);
    const where = { ...own.where, privatelyPlacedIds: { contains: playerId } };
    return this.pageOf(search, tournamentQuery(search), { ...own, where });
  }

  /** All tournaments that the player organised or entered, cancelled ones too, newest first. */
  async involving(playerId: string, page: Omit<TournamentSearch, 'playerId'>): Promise<TournamentPage> {
    return this.pageOf(page, involvingQuery(playerId, page));
  }

  /** Lists where the account is among the entrants of clubs' evenings. */
  async appearancesOf(playerId: string): Promise<Appearance[]> {
    const appearances: Appearance[] = [];
    for (let before: string | undefined; ;) {
      const found = await this.store.find(TOURNAMENTS, {
        where: { playerIds: { contains: playerId }, sortKey: { lt: before } },
        index: TOURNAMENT_INDEXES.player,
        sort: { field: 'sortKey', direction: 'desc' },
        fields: ['clubId', 'entrants', 'sortKey'],
        limit: EVENINGS_PER_READ,
      });
      for (const { _id: tournamentId, clubId, entrants } of found) {
        const position = entrants.findIndex((entrant) => accountOf(entrant) === playerId);
        if (clubId && position >= 0) appearances.push({ clubId, tournamentId, position });
      }
      if (found.length < EVENINGS_PER_READ) return appearances;
      before = found.at(-1)!.sortKey;
    }
  }

  private async pageOf(search: TournamentSearch, ...queries: Query[]): Promise<TournamentPage> {
    const found = await Promise.all(queries.map((query) => this.store.find(TOURNAMENTS, query)));
    const documents = found.flat().sort((one, other) => (one.sortKey < other.sortKey ? 1 : -1));
    return {
      edges: documents
        .slice(0, search.first)
        .map((document) => ({ cursor: toCursor(document.sortKey), node: toTournament(document) })),
      hasNextPage: documents.length > search.first,
    };
  }
}

function involvingQuery(playerId: string, page: TournamentSearch): Query {
  const query = tournamentQuery(page);
  const where = { playerIds: { contains: playerId }, sortKey: query.where!.sortKey! };
  return { ...query, where, index: TOURNAMENT_INDEXES.player };
}

function tournamentQuery({ playerId, first, after }: TournamentSearch): Query {
  const sortKey = { lt: after === undefined ? undefined : fromCursor(after) };
  return {
    ...(playerId === undefined
      ? { where: { listed: true, sortKey }, index: TOURNAMENT_INDEXES.listed }
      : { where: { placedIds: { contains: playerId }, sortKey }, index: TOURNAMENT_INDEXES.placed }),
    sort: { field: 'sortKey', direction: 'desc' },
    limit: first + 1,
    timeoutMs: SEARCH_TIME_LIMIT_MS,
  };
}
