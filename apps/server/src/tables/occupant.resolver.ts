import { AccessLog, type Player, Players } from '@gaigel/accounts';
import type { ArchivedOccupant } from '@gaigel/read-models';
import { ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { PlayerType } from '../players/player.types';
import { OccupantType } from './seat.types';

@Resolver(() => OccupantType)
export class OccupantResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @ResolveField(() => ID, { nullable: true, description: 'Null for a house bot and for an erased account.' })
  playerId(@Parent() occupant: ArchivedOccupant): string | null {
    // Live tables keep the id, and the archive follows an erasure by a moment.
    if (occupant.kind !== 'player' || this.accessLog.of(occupant.playerId).status === 'erased') return null;
    return occupant.playerId;
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'Null for a house bot and for an erased account.',
  })
  player(@Parent() occupant: ArchivedOccupant): Promise<Player | null> | null {
    return occupant.kind === 'player' ? this.players.find(occupant.playerId) : null;
  }

  @ResolveField(() => Boolean, {
    description: 'Whether a program plays: a house bot, or one with an account.',
  })
  isBot(@Parent() occupant: ArchivedOccupant): boolean {
    return occupant.kind === 'houseBot' || occupant.isBot;
  }
}
