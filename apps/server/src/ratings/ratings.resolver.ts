import type { Player } from '@gaigel/accounts';
import { type Rating, type RatingChange, Ratings } from '@gaigel/read-models';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, connectionOf } from '../graphql/paging';
import { PlayerType } from '../players/player.types';
import { checkedSizedPage, RatingChangeConnection, RatingType, SizedPageArgs } from './ratings.types';

@Resolver(() => PlayerType)
export class RatingsResolver {
  constructor(private readonly stored: Ratings) {}

  @ResolveField(() => [RatingType], {
    description: 'One for each table size at which they have played rated. It follows a match by a moment.',
  })
  ratings(@Parent() player: Player): Promise<Rating[]> {
    return this.stored.of(player.id);
  }

  @ResolveField(() => RatingChangeConnection, {
    description: 'Their rated matches at one table size, newest first.',
  })
  async ratingHistory(
    @Parent() player: Player,
    @Args() args: SizedPageArgs,
  ): Promise<Connection<RatingChange>> {
    return connectionOf(await this.stored.history(player.id, args.players, checkedSizedPage(args)));
  }
}
