import { type TournamentFollower, TournamentReader } from '@gaigel/play';
import { Feed } from '@gaigel/streams';
import { noSuchTournament, type TournamentView, viewTournament } from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';
import type { TournamentReads } from './reads';

/** Finds a tournament among the running ones, which every node holds until they close, or else in the archive. */
@Injectable()
export class TournamentFinder {
  constructor(private readonly reader: TournamentReader) {}

  async view(reads: TournamentReads, id: string, viewerId: string | null): Promise<TournamentView> {
    const held = await this.reader.find(id);
    return held ? viewTournament(held, viewerId) : this.viewArchived(reads, id, viewerId);
  }

  async follow(
    reads: TournamentReads,
    id: string,
    follower: TournamentFollower,
  ): Promise<Feed<TournamentView>> {
    if (await this.reader.find(id)) return this.reader.follow(id, follower);
    const only = [await this.viewArchived(reads, id, follower.viewerId)];
    return new Feed({ listen: () => () => undefined, take: () => only.pop() ?? 'ended' });
  }

  private async viewArchived(
    reads: TournamentReads,
    id: string,
    viewerId: string | null,
  ): Promise<TournamentView> {
    const tournament = await reads.pastTournaments.find(id);
    if (tournament === null) throw noSuchTournament();
    // No node holds the tournament, so it has closed, even if the projector has not come that far.
    return viewTournament({ ...tournament, closed: true }, viewerId);
  }
}
