import { type Player, Players, type Session } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { Args, ID, Int, Query, Resolver } from '@nestjs/graphql';
import { Caller } from '../graphql/caller';
import { checkedPage, LARGEST_PAGE } from '../graphql/paging';
import { PlayerType } from './player.types';

@Resolver()
export class PlayersResolver {
  constructor(private readonly players: Players) {}

  @Query(() => PlayerType, { description: 'The player whose token came with the request.' })
  me(@Caller() { playerId }: Session): Promise<Player> {
    return this.player(playerId);
  }

  @Query(() => PlayerType, { description: 'A player. Fails with `NOT_FOUND`, also for a banned one.' })
  async player(@Args('id', { type: () => ID, description: "The player's id." }) id: string): Promise<Player> {
    const player = await this.players.find(id);
    if (player === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
    return player;
  }

  @Query(() => [PlayerType], {
    name: 'players',
    description: 'Registered players by the beginning of their name, in the order of their names.',
  })
  playersNamed(
    @Args('name', { description: 'How it begins. Case and Unicode form do not matter.' }) name: string,
    @Args('first', {
      type: () => Int,
      defaultValue: 10,
      description: `How many to give, from 1 to ${LARGEST_PAGE}.`,
    })
    first: number,
  ): Promise<Player[]> {
    return this.players.named(name, checkedPage({ first }).first);
  }
}
