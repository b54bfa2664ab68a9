import { Blocks, type Player, Players, type Session } from '@gaigel/accounts';
import { type OffersUpdate, RematchOffers, TableCommands } from '@gaigel/play';
import { isOutOfReach } from '@gaigel/store';
import type { Feed } from '@gaigel/streams';
import { playerIdOf, type RematchDecline, type SeatView, type TableView } from '@gaigel/table';
import { Args, ID, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { PlayerType } from '../players/player.types';
import { acceptedOf, SETTINGS_DIGEST_MEANING } from './table.service';
import { type Accepted, TableResult, TableType } from './table.types';
import { RematchDeclineType } from './tables/match.types';
import { SeatType } from './tables/seat.types';

function askerIds({ seats }: TableView): string[] {
  return seats.flatMap(({ occupant }) => playerIdOf(occupant) ?? []);
}

@Resolver(() => RematchDeclineType)
export class RematchResolver {
  constructor(
    private readonly commands: TableCommands,
    private readonly offers: RematchOffers,
    private readonly blocks: Blocks,
    private readonly players: Players,
  ) {}

  @Mutation(() => TableResult, {
    description:
      'After a match, take your seat at its rematch, which starts once everybody has done so. It returns the new table, and is safe to repeat.',
  })
  async rematch(
    @Caller() actor: Session,
    @Args('tableId', { type: () => ID, description: 'The table whose match has ended.' }) tableId: string,
    @Args('settingsDigest', {
      type: () => String,
      nullable: true,
      description: `${SETTINGS_DIGEST_MEANING} The default is the digest of the match that has ended.`,
    })
    settingsDigest?: string | null,
  ): Promise<Accepted> {
    return acceptedOf(await this.commands.rematch(actor, tableId, settingsDigest ?? undefined), actor);
  }

  @Mutation(() => TableResult, {
    description: 'Decline a rematch, or withdraw from one that you have asked for. Safe to repeat.',
  })
  async declineRematch(
    @Caller() actor: Session,
    @Args('tableId', {
      type: () => ID,
      description: 'The table of the rematch, or the one whose match has ended.',
    })
    tableId: string,
  ): Promise<Accepted> {
    return acceptedOf(await this.commands.declineRematch(actor, tableId), actor);
  }

  @Query(() => [TableType], {
    description:
      'The rematches that have not started, and at which the caller sits or has a seat kept, newest first. ' +
      'Offers from players whom the caller has blocked are left out. Accept one with `joinTable`.',
  })
  async myRematchOffers(@Caller() { playerId }: Session): Promise<TableView[]> {
    return this.withoutBlocked(await this.offers.list(playerId));
  }

  @Subscription(() => [TableType], {
    name: 'myRematchOffers',
    description: 'All of `Query.myRematchOffers`, now and after each change to it.',
    resolve(this: RematchResolver, update: OffersUpdate) {
      return this.withoutBlocked(update);
    },
  })
  followMyRematchOffers(@Caller() { playerId }: Session): Promise<Feed<OffersUpdate>> {
    return this.offers.follow(playerId);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The player, or null for an erased or banned account.',
  })
  player(@Parent() { playerId }: RematchDecline): Promise<Player | null> {
    return this.players.find(playerId);
  }

  /**
   * Leaves out the offers of blocked players. While blocks cannot be read, all offers are hidden, since none could
   * be accepted.
   */
  private async withoutBlocked({ playerId, offers }: OffersUpdate): Promise<TableView[]> {
    const ids = offers.filter(({ mySeat }) => mySeat === null).flatMap(askerIds);
    if (ids.length === 0) return offers;
    const hiddenIds = await this.blocks.between([playerId], ids).then(
      (pairs) => pairs.map(([, blockedId]) => blockedId),
      (error: unknown) => {
        if (isOutOfReach(error)) return ids;
        throw error;
      },
    );
    return offers.filter(
      (offer) => offer.mySeat !== null || !askerIds(offer).some((id) => hiddenIds.includes(id)),
    );
  }
}

@Resolver(() => SeatType)
export class KeptSeatResolver {
  constructor(private readonly players: Players) {}

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The player for whom the seat is kept at a rematch.',
  })
  reservedFor(@Parent() { reservedForId }: SeatView): Promise<Player | null> | null {
    return reservedForId === null ? null : this.players.find(reservedForId);
  }
}
