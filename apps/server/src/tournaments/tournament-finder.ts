import { feedOf, TournamentReader } from '@gaigel/live';
import { PastTournaments } from '@gaigel/read-models';
import { noSuchTournament, type TournamentView, viewTournament } from '@gaigel/tournament';
import { Injectable } from '@nestjs/common';

/** A tournament is held by every node until it closes, and is in the archive from its end on. */
@Injectable()
export class TournamentFinder {
  constructor(
    private readonly reader: TournamentReader,
    private readonly past: PastTournaments,
  ) {}

  async view(id: string, viewerId: string | null): Promise<TournamentView> {
    const tournament = (await this.reader.find(id)) ?? (await this.past.find(id));
    if (tournament === null) throw noSuchTournament();
    return viewTournament(tournament, viewerId);
  }

  async follow(id: string, viewerId: string | null): Promise<AsyncIterableIterator<TournamentView>> {
    const first = await this.view(id, viewerId);
    if (!first.closed) return this.reader.follow(id, viewerId);
    const only = [first];
    return feedOf({ listen: () => () => undefined, take: () => only.pop() ?? 'ended' });
  }
}
