import { notOrganiser, type PublicTournament } from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';

type Organised = Pick<PublicTournament, 'organiserId' | 'clubId'>;

/** Says who may act as a tournament's organiser. */
@Injectable()
export class Organisers {
  has({ organiserId }: Organised, playerId: string | null): Promise<boolean> {
    return Promise.resolve(playerId === organiserId);
  }

  async require(tournament: Organised, playerId: string): Promise<void> {
    if (!(await this.has(tournament, playerId))) throw notOrganiser();
  }
}
