import { Refusal } from '@gaigel/refusal';
import type { Feed, LiveNode } from '@gaigel/streams';
import {
  entrantOfAccount,
  isListed,
  type Tournament,
  tournamentStream,
  type TournamentView,
} from '@gaigel/tournaments';
import { catchUpIfPossible } from '../catch-up';
import { type TournamentFollower, TournamentFeeds } from './tournament-feeds';
import { tournamentKind } from './tournament-kind';

export type { TournamentFollower };
export { UPDATE_GAP_MS_PER_PLAYER } from './update-pace';

/** The cursor is also the sort key. */
interface Listed {
  cursor: string;
  node: Tournament;
}

const CURSOR = /^[01]\.\d{14}\.[\w-]{1,64}$/;

function listed(node: Tournament, viewerId: string | null): Listed[] {
  const isOwn =
    viewerId !== null && (node.organiserId === viewerId || entrantOfAccount(node, viewerId) !== undefined);
  if (node.ending !== null || !(isOwn || isListed(node))) return [];
  return [{ cursor: `${Number(isOwn)}.${String(node.createdAt).padStart(14, '0')}.${node.id}`, node }];
}

/** Serves the tournaments that this node holds: all that have not closed. */
export class TournamentReader {
  private readonly feeds: TournamentFeeds;

  constructor(private readonly node: LiveNode) {
    this.feeds = new TournamentFeeds(node.streams);
  }

  async find(id: string): Promise<Tournament | null> {
    await catchUpIfPossible(this.node);
    return this.node.streams.stateOf(tournamentKind, tournamentStream(id));
  }

  /** Lists the tournaments that have not ended: the viewer's own and then the public ones, each newest first. */
  async current(
    viewerId: string | null,
    { first, after }: { first: number; after: string | undefined },
  ): Promise<{ edges: Listed[]; hasNextPage: boolean }> {
    if (after !== undefined && !CURSOR.test(after))
      throw new Refusal('INVALID_CURSOR', 'This is not a cursor from `currentTournaments`.');
    await catchUpIfPossible(this.node);
    const edges = [...this.node.streams.statesOf(tournamentKind)]
      .flatMap(([, tournament]) => listed(tournament, viewerId))
      .filter(({ cursor }) => after === undefined || cursor < after)
      .sort((one, other) => (one.cursor < other.cursor ? 1 : -1));
    return { edges: edges.slice(0, first), hasNextPage: edges.length > first };
  }

  /** Works like `find` for each id, and catches up only once. */
  async findAll(ids: string[]): Promise<(Tournament | null)[]> {
    await catchUpIfPossible(this.node);
    return ids.map((id) => this.node.streams.stateOf(tournamentKind, tournamentStream(id)));
  }

  /** Call `find` first, which catches up with the log. */
  follow(id: string, follower: TournamentFollower): Feed<TournamentView> {
    return this.feeds.follow(id, follower);
  }
}
