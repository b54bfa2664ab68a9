import type { Estimate, Luck } from '@gaigel/read-models';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { CostOfEachField, COSTS } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { OpeningEnum } from '../rules/game-enums';
import { EstimateType } from './figures.types';
import { PLAYER_POPULATION } from './filter.input';

@ObjectType({ description: `One player's statistics. ${PLAYER_POPULATION}` })
@CostOfEachField(COSTS.databaseRead)
export class PlayerReport {}

@ObjectType({ description: 'An opening that a player chose as forehand.' })
export class OpeningFigures {
  @NonNullField(() => OpeningEnum, 'The opening.') opening!: string;
  @NonNullField(() => EstimateType, 'Of their openings, those of this kind.') share!: Estimate;
  @NonNullField(() => EstimateType, 'Of these, the hands won.') winRate!: Estimate;
}

@ObjectType('Companion', { description: 'How a player fared with a partner, or against an opponent.' })
export class CompanionType {
  @NonNullField(() => Int, 'Hands that both were dealt.') hands!: number;
  @NonNullField(() => EstimateType, "Those that the report's player won.") winRate!: Estimate;
  @NonNullField(() => EstimateType, "The points of the report's player in them.") points!: Estimate;
}

@ObjectType('Streaks', { description: "Runs of wins and losses in a player's latest hands." })
export class StreaksType {
  @NonNullField(() => EstimateType, 'Of these hands, those won.') winRate!: Estimate;
  @NonNullField(() => Int, 'Wins in a row up to now; losses as a negative number.') current!: number;
  @NonNullField(() => Int, 'The most wins in a row.') longestWinning!: number;
  @NonNullField(() => Int, 'The most hands in a row without a win.') longestLosing!: number;
}

@ObjectType({ description: 'Cards dealt, against what a fair deal gives.' })
class LuckFigure {
  @NonNullField(() => EstimateType, 'The mean per hand.') dealt!: Estimate;
  @NullableField(() => Float, 'What fair deals of the same sizes give. Null without a hand.') fair!:
    number | null;
}

@ObjectType('Luck', { description: 'What a player was dealt, before any draw.' })
export class LuckType {
  @NonNullField(() => LuckFigure, 'Trumps.') trumps!: Luck;
  @NonNullField(() => LuckFigure, 'Aces.') aces!: Luck;
  @NonNullField(() => LuckFigure, 'Suits with König and Ober.') pairs!: Luck;
}
