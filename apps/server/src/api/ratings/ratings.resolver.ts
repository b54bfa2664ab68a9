import type { Player } from '@gaigel/accounts';
import type { Rating, RatingChange } from '@gaigel/read-models';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { type Connection, connectionOf } from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { PlayerType } from '../players/player.types';
import { checkedSizedPage, RatingChangeConnection, RatingHistoryArgs, RatingType } from './ratings.types';
import type { RatingReads } from './reads';

@Resolver(() => PlayerType)
export class RatingsResolver {
  @ResolveField(() => [RatingType], {
    description:
      "The player's rating for each table size at which they have played rated matches. It is updated a moment after a match.",
  })
  @Cost(COSTS.databaseRead)
  ratings(@Reads() reads: RatingReads, @Parent() player: Player): Promise<Rating[]> {
    return reads.ratings.of(player.id);
  }

  @ResolveField(() => RatingChangeConnection, {
    description: "The player's rated matches at one table size, newest first.",
  })
  async ratingHistory(
    @Reads() reads: RatingReads,
    @Parent() player: Player,
    @Args() args: RatingHistoryArgs,
  ): Promise<Connection<RatingChange>> {
    const page = { ...checkedSizedPage(args), from: args.from ?? undefined, until: args.until ?? undefined };
    return connectionOf(await reads.ratings.history(player.id, args.players, page));
  }
}
