import { type Player, Players, type Session } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { Args, ID, Query, Resolver } from '@nestjs/graphql';
import { Caller } from '../graphql/caller';
import { PlayerType } from './player.types';

@Resolver()
export class PlayersResolver {
  constructor(private readonly players: Players) {}

  @Query(() => PlayerType, { description: 'The player whose token came with the request.' })
  me(@Caller() { playerId }: Session): Promise<Player> {
    return this.player(playerId);
  }

  @Query(() => PlayerType, { description: 'A player. Fails with `NOT_FOUND`.' })
  async player(@Args('id', { type: () => ID, description: "The player's id." }) id: string): Promise<Player> {
    const player = await this.players.find(id);
    if (player === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
    return player;
  }
}
