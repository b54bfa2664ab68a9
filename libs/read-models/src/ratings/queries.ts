import { Refusal } from '@gaigel/refusal';
import type { DocumentStore } from '@gaigel/store';
import {
  type HistoryDocument,
  RATING_HISTORY,
  type RatingDocument,
  RATINGS,
  SETTLED_BOARD,
  WHOLE_BOARD,
} from './documents';

export type Rating = Omit<RatingDocument, 'lastMatchAt'> & { lastMatchAt: Date };
export type RatingChange = Omit<HistoryDocument, 'endedAt'> & { endedAt: Date };
export type LeaderboardEntry = Rating & { rank: number };

export interface Leaderboard {
  players: number;
  bots: boolean;
  withProvisional: boolean;
}

interface Paging {
  first: number;
  after?: string;
}

interface Page<Node> {
  edges: { cursor: string; node: Node }[];
  hasNextPage: boolean;
}

/** Every query reads one range of one index, so its time does not grow with the archive. */
export class Ratings {
  constructor(private readonly store: DocumentStore) {}

  /** One for each table size played, smallest first. */
  async of(playerId: string): Promise<Rating[]> {
    const ratings = await this.store.find(RATINGS, { where: { playerId } });
    return ratings.map(dated).sort((one, other) => one.players - other.players);
  }

  /** Newest first. */
  async history(playerId: string, players: number, { first, after }: Paging): Promise<Page<RatingChange>> {
    const list = `history ${playerId} ${players}`;
    const before = after === undefined ? Number.MAX_SAFE_INTEGER : readCursor(after, list).count;
    const found = await this.store.find(RATING_HISTORY, {
      where: { playerId, players, matches: { lt: before } },
      sort: { field: 'matches', direction: 'desc' },
      limit: first + 1,
    });
    const changes = found.map((change) => ({ ...change, endedAt: new Date(change.endedAt) }));
    return pageOf(changes, first, ({ matches }) => printCursor(list, matches, ''));
  }

  /** Best first. The cursor carries the rank, since counting those above would take longer the lower one gets. */
  async leaderboard(board: Leaderboard, { first, after }: Paging): Promise<Page<LeaderboardEntry>> {
    const { players, bots, withProvisional } = board;
    const list = listOf(board);
    const { count, key } = after === undefined ? { count: 0, key: '' } : readCursor(after, list);
    const found = await this.store.find(RATINGS, {
      where: { players, isBot: bots, ...(!withProvisional && { provisional: false }), rankKey: { gt: key } },
      sort: { field: 'rankKey', direction: 'asc' },
      index: withProvisional ? WHOLE_BOARD : SETTLED_BOARD,
      limit: first + 1,
    });
    const ranked = found.map((rating, index) => ({ ...dated(rating), rank: count + index + 1 }));
    return pageOf(ranked, first, (entry) => leaderboardCursor(board, entry));
  }
}

export function leaderboardCursor(board: Leaderboard, { rank, rankKey }: LeaderboardEntry): string {
  return printCursor(listOf(board), rank, rankKey);
}

function listOf({ players, bots, withProvisional }: Leaderboard): string {
  return `leaderboard ${players} ${bots} ${withProvisional}`;
}

function dated(rating: RatingDocument): Rating {
  return { ...rating, lastMatchAt: new Date(rating.lastMatchAt) };
}

function pageOf<Node>(found: Node[], first: number, cursorOf: (node: Node) => string): Page<Node> {
  const edges = found.slice(0, first).map((node) => ({ cursor: cursorOf(node), node }));
  return { edges, hasNextPage: found.length > first };
}

function printCursor(list: string, count: number, key: string): string {
  return Buffer.from(`${list}/${count}/${key}`).toString('base64url');
}

function readCursor(cursor: string, list: string): { count: number; key: string } {
  const [, digits, key = ''] =
    /\/(\d{1,9})\/([\w .-]*)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const count = Number(digits ?? 0);
  if (printCursor(list, count, key) !== cursor)
    throw new Refusal('INVALID_CURSOR', 'This cursor is not from this list.');
  return { count, key };
}
