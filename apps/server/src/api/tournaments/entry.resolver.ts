import { AccessLog, type Player, Players, Texts } from '@gaigel/accounts';
import { accountOf, type Correction, type Entrant, type SideResult } from '@gaigel/tournaments';
import { ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { PlayerType } from '../players/player.types';
import { EntrantNames, shownPlayerId } from './entrant-names';
import { CorrectionType, EntrantType } from './entry.types';
import { TournamentSide } from './round.types';

@Resolver(() => EntrantType)
export class EntrantResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
    private readonly names: EntrantNames,
  ) {}

  @ResolveField(() => ID, {
    nullable: true,
    description:
      "The player's id, or null for an erased account. Somebody who was entered by name has an id that holds only in this tournament.",
  })
  playerId(@Parent() { playerId }: Entrant): string | null {
    return shownPlayerId(playerId, this.accessLog);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description:
      'The account that entered, or that has claimed the entry. It is null if there is none, or it is erased or banned.',
  })
  player(@Parent() entrant: Entrant): Promise<Player | null> | null {
    const accountId = accountOf(entrant);
    return accountId === null ? null : this.players.find(accountId);
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      "The name as the organiser typed it, or else the account's. It is null if it was erased or removed, and while its author is banned.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() entrant: Entrant): Promise<string | null> {
    return this.names.of(entrant);
  }
}

@Resolver(() => TournamentSide)
export class TournamentSideResolver {
  constructor(private readonly accessLog: AccessLog) {}

  @ResolveField(() => [ID], {
    nullable: 'items',
    description:
      'The players whom the draw seated on this side, with null for an erased account. A pair with only one has a substitute, or online a house bot.',
  })
  playerIds(@Parent() { playerIds }: SideResult): (string | null)[] {
    return playerIds.map((playerId) => shownPlayerId(playerId, this.accessLog));
  }
}

@Resolver(() => CorrectionType)
export class CorrectionResolver {
  constructor(private readonly texts: Texts) {}

  @ResolveField(() => String, {
    nullable: true,
    description:
      'The reason as the organiser typed it. It is null for a replaced result, if it was erased or removed, and while the organiser is banned.',
  })
  @Cost(COSTS.batchedLookUp)
  reason(@Parent() { reasonRef }: Correction): Promise<string | null> | null {
    return reasonRef === null ? null : this.texts.find(reasonRef);
  }

  @ResolveField(() => Boolean, {
    description:
      'Whether `recordResult` made the correction by replacing a result, for which no reason is given.',
  })
  replacesResult(@Parent() { reasonRef }: Correction): boolean {
    return reasonRef === null;
  }

  @ResolveField(() => DateTime, { description: 'The time at which the correction was made.' })
  at(@Parent() { at }: Correction): Date {
    return new Date(at);
  }
}
