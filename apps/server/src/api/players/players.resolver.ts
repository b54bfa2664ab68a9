import { type Player, Players, type Session } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { Args, ArgsType, ID, Int, Query, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField } from '../../transport/graphql/fields';
import {
  checkedPage,
  type Connection,
  connectionOf,
  connectionType,
  MAX_PAGE_SIZE,
  PageArgs,
} from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { PlayerType } from './player.types';
import type { PlayerReads } from './reads';

const PlayerConnection = connectionType('Player', PlayerType);

const NAME_DESCRIPTION =
  'The beginnings of any words of the name, in any order. Case, accents, hyphens and the spelling of umlauts do not matter.';

@ArgsType()
class PlayerSearchArgs extends PageArgs {
  @NonNullField(() => String, NAME_DESCRIPTION)
  name!: string;
}

@Resolver()
export class PlayersResolver {
  constructor(private readonly players: Players) {}

  @Query(() => PlayerType, { description: 'The player whose token came with the request.' })
  me(@Caller() { playerId }: Session): Promise<Player> {
    return this.player(playerId);
  }

  @Query(() => PlayerType, {
    description: 'A player. An unknown id and a banned player both fail with `NOT_FOUND`.',
  })
  async player(@Args('id', { type: () => ID, description: "The player's id." }) id: string): Promise<Player> {
    const player = await this.players.find(id);
    if (player === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
    return player;
  }

  @Query(() => PlayerConnection, {
    description:
      'Registered players by their name. Names that begin with the text as it is typed come first.',
  })
  async playerSearch(
    @Reads() reads: PlayerReads,
    @Args() args: PlayerSearchArgs,
  ): Promise<Connection<Player>> {
    return connectionOf(await reads.playerSearch.page(args.name, checkedPage(args)));
  }

  @Query(() => [PlayerType], {
    name: 'players',
    description: 'The first page of `playerSearch`.',
    deprecationReason: 'Use `playerSearch`, which says whether there are more.',
  })
  async playersNamed(
    @Reads() reads: PlayerReads,
    @Args('name', { description: NAME_DESCRIPTION }) name: string,
    @Args('first', {
      type: () => Int,
      defaultValue: 10,
      description: `The number of players to return, from 1 to ${MAX_PAGE_SIZE}.`,
    })
    first: number,
  ): Promise<Player[]> {
    return (await this.playerSearch(reads, { name, first })).nodes;
  }
}
