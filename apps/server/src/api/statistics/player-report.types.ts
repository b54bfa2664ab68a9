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
  @NonNullField(() => EstimateType, "The share of the player's openings that were of this kind.")
  share!: Estimate;
  @NonNullField(() => EstimateType, 'The share of the hands with this opening that were won.')
  winRate!: Estimate;
}

@ObjectType('Companion', { description: 'How a player fared with a partner, or against an opponent.' })
export class CompanionType {
  @NonNullField(() => Int, 'The number of hands that both players were dealt.') hands!: number;
  @NonNullField(() => EstimateType, "The share of these hands that the report's player won.")
  winRate!: Estimate;
  @NonNullField(() => EstimateType, "The points of the report's player in these hands.") points!: Estimate;
}

@ObjectType('Streaks', { description: "Runs of wins and losses in a player's latest hands." })
export class StreaksType {
  @NonNullField(() => EstimateType, 'The share of these hands that the player won.') winRate!: Estimate;
  @NonNullField(() => Int, 'The number of wins in a row up to now. Losses in a row are a negative number.')
  current!: number;
  @NonNullField(() => Int, 'The most wins in a row.') longestWinning!: number;
  @NonNullField(() => Int, 'The most hands in a row without a win.') longestLosing!: number;
}

@ObjectType({ description: 'Cards dealt, against what a fair deal gives.' })
class LuckFigure {
  @NonNullField(() => EstimateType, 'The mean per hand.') dealt!: Estimate;
  @NullableField(() => Float, 'The mean that fair deals of the same sizes give, or null if there is no hand.')
  fair!: number | null;
}

@ObjectType('Luck', { description: 'What a player was dealt, before any draw.' })
export class LuckType {
  @NonNullField(() => LuckFigure, 'The trumps that the player was dealt.') trumps!: Luck;
  @NonNullField(() => LuckFigure, 'The aces that the player was dealt.') aces!: Luck;
  @NonNullField(() => LuckFigure, 'The suits in which the player was dealt both König and Ober.')
  pairs!: Luck;
}
