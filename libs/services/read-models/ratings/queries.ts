import { Refusal } from '@gaigel/refusal';
import type { DocumentStore } from '@gaigel/store';
import { checkPeriod } from '../common/query-checks';
import { SEARCH_TIME_LIMIT_MS } from '../hands/search';
import {
  type HistoryDocument,
  RATING_HISTORY,
  type RatingDocument,
  RATINGS,
  ESTABLISHED_LEADERBOARD,
  FULL_LEADERBOARD,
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

/** The match must have ended at or after `from`, and before `until`. */
interface HistoryPaging extends Paging {
  from?: Date;
  until?: Date;
}

/** Where a list continues: the number of rows so far, and the rank and key of the last of them. */
interface Position {
  count: number;
  rank: number;
  key: string;
}

interface Page<Node> {
  edges: { cursor: string; node: Node }[];
  hasNextPage: boolean;
}

/** Defaults for the fields that documents of format 1 lack. Those serve after an upgrade until they are rebuilt. */
const BEFORE_REBUILD: Partial<HistoryDocument> = { weight: 1, opponentsMissing: 0 };

/** Every query reads one range of one index, so its time does not grow with the archive. */
export class Ratings {
  constructor(private readonly store: DocumentStore) {}

  /** A player's ratings, one for each table size played, smallest first. */
  async of(playerId: string): Promise<Rating[]> {
    const ratings = await this.store.find(RATINGS, { where: { playerId } });
    return ratings.map(dated).sort((one, other) => one.players - other.players);
  }

  /** A player's rating changes, newest first. */
  async history(
    playerId: string,
    players: number,
    { first, after, from, until }: HistoryPaging,
  ): Promise<Page<RatingChange>> {
    checkPeriod({ from, until });
    const period = (from ?? until) && { endedAt: { gte: from?.toISOString(), lt: until?.toISOString() } };
    const list = `history ${playerId} ${players}`;
    const before = after === undefined ? Number.MAX_SAFE_INTEGER : readCursor(after, list).count;
    const found = await this.store.find(RATING_HISTORY, {
      where: { playerId, players, matches: { lt: before }, ...period },
      sort: { field: 'matches', direction: 'desc' },
      limit: first + 1,
      // A period is not in the index, so it may take the player's whole history to fill a page.
      ...(period && { timeoutMs: SEARCH_TIME_LIMIT_MS }),
    });
    const edges = found.map((change) => ({
      cursor: printCursor(list, { count: change.matches, rank: change.matches, key: '' }),
      node: { ...BEFORE_REBUILD, ...change, endedAt: new Date(change.endedAt) },
    }));
    return pageOf(edges, first);
  }

  /**
   * Lists the ratings, best first. The cursor carries the rank, since counting those above would take longer the
   * lower one gets.
   */
  async leaderboard(board: Leaderboard, { first, after }: Paging): Promise<Page<LeaderboardEntry>> {
    const { players, bots, withProvisional } = board;
    const list = listOf(board);
    const { key } = positionAt(after, list);
    const found = await this.store.find(RATINGS, {
      where: { players, isBot: bots, ...(!withProvisional && { provisional: false }), rankKey: { gt: key } },
      sort: { field: 'rankKey', direction: 'asc' },
      index: withProvisional ? FULL_LEADERBOARD : ESTABLISHED_LEADERBOARD,
      limit: first + 1,
    });
    return rankedPage(board, found.map(dated), { first, after });
  }
}

/** Ranks the ratings that follow the cursor. Equal ones share a rank, also across pages: 1, 1, 3. */
export function rankedPage(
  board: Leaderboard,
  ratings: Rating[],
  { first, after }: Paging,
): Page<LeaderboardEntry> {
  const list = listOf(board);
  const ratingIn = (rankKey: string): string => rankKey.split(' ')[0]!;
  let last = positionAt(after, list);
  const edges = ratings.map((rating) => {
    const [count, key] = [last.count + 1, rating.rankKey];
    last = { count, key, rank: ratingIn(key) === ratingIn(last.key) ? last.rank : count };
    return { cursor: printCursor(list, last), node: { ...rating, rank: last.rank } };
  });
  return pageOf(edges, first);
}

function positionAt(after: string | undefined, list: string): Position {
  return after === undefined ? { count: 0, rank: 0, key: '' } : readCursor(after, list);
}

function listOf({ players, bots, withProvisional }: Leaderboard): string {
  return `leaderboard ${players} ${bots} ${withProvisional}`;
}

function dated(rating: RatingDocument): Rating {
  const { weight, ...missing } = BEFORE_REBUILD;
  return { ...missing, ...rating, lastMatchAt: new Date(rating.lastMatchAt) };
}

function pageOf<Node>(edges: Page<Node>['edges'], first: number): Page<Node> {
  return { edges: edges.slice(0, first), hasNextPage: edges.length > first };
}

function printCursor(list: string, { count, rank, key }: Position): string {
  const sharedRank = rank === count ? '' : `=${rank}`;
  return Buffer.from(`${list}/${count}${sharedRank}/${key}`).toString('base64url');
}

function readCursor(cursor: string, list: string): Position {
  const [, count = '0', rank = count, key = ''] =
    /\/(\d{1,9})(?:=(\d{1,9}))?\/([\w .-]*)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const position = { count: Number(count), rank: Number(rank), key };
  if (printCursor(list, position) !== cursor)
    throw new Refusal('INVALID_CURSOR', 'This cursor is not from this list.');
  return position;
}
