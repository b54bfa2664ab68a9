import { Presence, PresenceReader, type TablePresence } from '@gaigel/play';
import type { Feed } from '@gaigel/streams';
import { playerIdOf, type SeatView } from '@gaigel/table';
import { Args, ID, Int, ObjectType, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { INVITE_CODE_ARG } from '../play/table.resolver';
import { SeatType } from '../play/tables/seat.types';

@ObjectType('TablePresence', { description: 'The seated players who are connected to a table.' })
class TablePresenceType {
  @NonNullField(() => [Int], 'The seats of the connected players, in rising order.')
  seats!: number[];

  @NonNullField(() => [ID], 'The ids of the connected players, in the order of `seats`.')
  playerIds!: string[];

  @NullableField(() => Int, 'The seat for which the other players may now send `callStandIn`.')
  overdueSeat!: number | null;
}

@Resolver(() => SeatType)
export class PresenceResolver {
  constructor(
    private readonly presence: Presence,
    private readonly reader: PresenceReader,
  ) {}

  @ResolveField(() => Boolean, {
    nullable: true,
    description:
      'Whether its player has `tableUpdates` open; null for an empty seat and a house bot. ' +
      'A change causes no table update: follow `presenceUpdates` for that.',
  })
  connected(@Parent() { tableId, occupant }: SeatView): boolean | null {
    const playerId = playerIdOf(occupant);
    return playerId === null ? null : this.presence.isConnected(tableId, playerId);
  }

  @Subscription(() => TablePresenceType, {
    description:
      'Who is connected to a table, now and after each change. It completes when the table closes.',
    resolve: (presence: TablePresence) => presence,
  })
  presenceUpdates(
    @ViewerId() playerId: string | null,
    @Args('tableId', { type: () => ID, description: "The table's id." }) tableId: string,
    @Args('inviteCode', INVITE_CODE_ARG) inviteCode?: string | null,
  ): Promise<Feed<TablePresence>> {
    return this.reader.follow(tableId, { playerId, inviteCode });
  }
}
