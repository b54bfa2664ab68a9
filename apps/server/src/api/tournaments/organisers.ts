import { ClubRepository } from '@gaigel/accounts';
import { notOrganiser, type PublicTournament } from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';

type Organised = Pick<PublicTournament, 'organiserId' | 'clubId'>;

/** Says who may act as a tournament's organiser. */
@Injectable()
export class Organisers {
  constructor(private readonly clubs: ClubRepository) {}

  /** A club's tournament belongs to its current organisers, whoever created it, for as long as the club exists. */
  async of({ organiserId, clubId }: Organised): Promise<string[]> {
    return (clubId === null ? null : await this.clubs.organiserIdsOf(clubId)) ?? [organiserId];
  }

  async has(tournament: Organised, playerId: string | null): Promise<boolean> {
    return playerId !== null && (await this.of(tournament)).includes(playerId);
  }

  async require(tournament: Organised, playerId: string): Promise<void> {
    if (!(await this.has(tournament, playerId))) throw notOrganiser();
  }
}
