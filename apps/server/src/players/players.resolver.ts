import { LONGEST_TEXT, type Player, Players, type Session, Tokens } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { Args, ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Caller } from '../graphql/caller';
import { PlayerType, SignedIn, SignInResult } from './player.types';

@Resolver()
export class PlayersResolver {
  constructor(
    private readonly players: Players,
    private readonly tokens: Tokens,
  ) {}

  @Mutation(() => SignInResult, { description: 'Become a player with nothing but a name.' })
  async createGuest(
    @Args('name', { description: `Up to ${LONGEST_TEXT.name} characters. It need not be unique.` })
    name: string,
  ): Promise<SignedIn> {
    const player = await this.players.createGuest(name);
    return { player, ...(await this.tokens.issue(player)) };
  }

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
