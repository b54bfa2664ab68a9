import { AccessLog, type Player, Players, Texts } from '@gaigel/accounts';
import { type Correction, type Entrant, ERASED_PLAYER } from '@gaigel/tournaments';
import { ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { PlayerType } from '../players/player.types';
import { CorrectionType, EntrantType } from './entry.types';

/**
 * Hides the id of an erased player. A running tournament keeps that id, and the archive lags a moment behind the
 * erasure.
 */
export function shownPlayerId(playerId: string, accessLog: AccessLog): string | null {
  return playerId === ERASED_PLAYER || accessLog.of(playerId).status === 'erased' ? null : playerId;
}

@Resolver(() => EntrantType)
export class EntrantResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @ResolveField(() => ID, { nullable: true, description: "The player's id, or null for an erased account." })
  playerId(@Parent() { playerId }: Entrant): string | null {
    return shownPlayerId(playerId, this.accessLog);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The player, or null for an erased or banned account.',
  })
  player(@Parent() { playerId }: Entrant): Promise<Player | null> {
    return this.players.find(playerId);
  }
}

@Resolver(() => CorrectionType)
export class CorrectionResolver {
  constructor(private readonly texts: Texts) {}

  @ResolveField(() => String, {
    nullable: true,
    description:
      'The reason as the organiser typed it. It is null if it was erased or removed, and while the organiser is banned.',
  })
  @Cost(COSTS.batchedLookUp)
  reason(@Parent() { reasonRef }: Correction): Promise<string | null> {
    return this.texts.find(reasonRef);
  }

  @ResolveField(() => DateTime, { description: 'The time at which the correction was made.' })
  at(@Parent() { at }: Correction): Date {
    return new Date(at);
  }
}
