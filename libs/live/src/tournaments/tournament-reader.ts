import { entrantOf, type Tournament, tournamentStream, type TournamentView } from '@gaigel/tournament';
import type { Feed } from '../feed';
import type { LiveNode } from '../live-node';
import { catchUpIfPossible } from '../lobby/catch-up';
import { type TournamentFollower, TournamentFeeds } from './tournament-feeds';
import { tournamentKind } from './tournament-kind';

export type { TournamentFollower };
export { UPDATE_GAP_MS_PER_PLAYER } from './update-pace';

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

  /** Those that have not ended: the viewer's own, then the public ones, each newest first. */
  async current(viewerId: string | null): Promise<Tournament[]> {
    await catchUpIfPossible(this.node);
    const isOwn = (tournament: Tournament): boolean =>
      tournament.organiserId === viewerId || entrantOf(tournament, viewerId) !== undefined;
    return [...this.node.streams.statesOf(tournamentKind)]
      .map(([, tournament]) => tournament)
      .filter((each) => each.ending === null && (each.settings.access === 'public' || isOwn(each)))
      .sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)) || other.createdAt - one.createdAt);
  }

  /** Call `find` first. */
  follow(id: string, follower: TournamentFollower): Feed<TournamentView> {
    return this.feeds.follow(id, follower);
  }
}
