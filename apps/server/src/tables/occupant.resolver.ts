import { type Player, Players } from '@gaigel/accounts';
import type { Occupant } from '@gaigel/table';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { PlayerType } from '../players/player.types';
import { OccupantType } from './seat.types';

@Resolver(() => OccupantType)
export class OccupantResolver {
  constructor(private readonly players: Players) {}

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'Null for a house bot and for an erased account.',
  })
  player(@Parent() occupant: Occupant): Promise<Player | null> | null {
    return occupant.kind === 'player' ? this.players.find(occupant.playerId) : null;
  }

  @ResolveField(() => Boolean, {
    description: 'Whether a program plays: a house bot, or one with an account.',
  })
  isBot(@Parent() occupant: Occupant): boolean {
    return occupant.kind !== 'player' || occupant.isBot;
  }
}
