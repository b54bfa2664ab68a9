import { AccessLog, type Player, Players } from '@gaigel/accounts';
import type { ArchivedOccupant } from '@gaigel/read-models';
import { ID, ResolveField, Resolver } from '@nestjs/graphql';
import { PlayerType } from '../players/player.types';
import { OccupantType } from './tables/seat.types';

// These methods run for every seat of every update. They do without `@Parent`, so that NestJS calls them directly.
@Resolver(() => OccupantType)
export class OccupantResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @ResolveField(() => ID, {
    nullable: true,
    description: "The player's id, or null for a house bot and for an erased account.",
  })
  playerId(occupant: ArchivedOccupant): string | null {
    // Running tables keep an erased player's id, and the archive lags a moment behind an erasure.
    if (occupant.kind !== 'player' || this.accessLog.of(occupant.playerId).status === 'erased') return null;
    return occupant.playerId;
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The player, or null for a house bot and for an erased or banned account.',
  })
  player(occupant: ArchivedOccupant): Promise<Player | null> | null {
    return occupant.kind === 'player' ? this.players.find(occupant.playerId) : null;
  }

  @ResolveField(() => Boolean, {
    description: 'Whether a program has the seat, either a house bot or one with an account.',
  })
  isBot(occupant: ArchivedOccupant): boolean {
    return occupant.kind === 'houseBot' || occupant.isBot;
  }
}
