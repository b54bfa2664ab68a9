import { type Player, Players } from '@gaigel/accounts';
import type { Companion } from '@gaigel/read-models';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { PlayerType } from '../players/player.types';
import { CompanionType } from './player-report.types';

@Resolver(() => CompanionType)
export class CompanionResolver {
  constructor(private readonly players: Players) {}

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The other one. Null if they are banned, or have just been erased.',
  })
  player(@Parent() { playerId }: Companion): Promise<Player | null> {
    return this.players.find(playerId);
  }
}
