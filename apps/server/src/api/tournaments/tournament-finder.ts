import { type TournamentFollower, TournamentReader } from '@gaigel/play';
import { Feed } from '@gaigel/streams';
import {
  entrantOfAccount,
  noSuchTournament,
  type Tournament,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';
import { Organisers } from './organisers';
import type { TournamentReads } from './reads';

/** Finds a tournament among the running ones, which every node holds until they close, or else in the archive. */
@Injectable()
export class TournamentFinder {
  constructor(
    private readonly reader: TournamentReader,
    private readonly organisers: Organisers,
  ) {}

  async view(reads: TournamentReads, id: string, viewerId: string | null): Promise<TournamentView> {
    const held = await this.reader.find(id);
    return held
      ? viewTournament(held, viewerId, await this.organises(held, viewerId))
      : this.viewArchived(reads, id, viewerId);
  }

  async follow(
    reads: TournamentReads,
    id: string,
    follower: Omit<TournamentFollower, 'organises'>,
  ): Promise<Feed<TournamentView>> {
    const held = await this.reader.find(id);
    if (held)
      return this.reader.follow(id, {
        ...follower,
        organises: await this.organises(held, follower.viewerId),
      });
    const only = [await this.viewArchived(reads, id, follower.viewerId)];
    return new Feed({ listen: () => () => undefined, take: () => only.pop() ?? 'ended' });
  }

  /** A player has the invite code anyway, and must find their table while the store is down. */
  private async organises(tournament: Tournament, viewerId: string | null): Promise<boolean> {
    if (viewerId === tournament.organiserId) return true;
    return !entrantOfAccount(tournament, viewerId) && (await this.organisers.has(tournament, viewerId));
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
