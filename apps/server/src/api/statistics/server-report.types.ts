import { type Estimate, MIN_AUDITED_DECKS, PERIODS, SUSPICIOUS_BELOW } from '@gaigel/read-models';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { CostOfEachField, COSTS } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { EstimateType } from './figures.types';
import { SERVER_POPULATION } from './filter.input';

export const PeriodEnum = enumOf('Period', "A span of the calendar, in the filter's `timeZone`.", PERIODS);

@ObjectType({ description: `The statistics of all seats together. ${SERVER_POPULATION}` })
@CostOfEachField(COSTS.databaseRead)
export class ServerReport {}

@ObjectType('Activity', { description: 'The play of one month, ISO week or day.' })
export class ActivityType {
  @NonNullField(() => String, '`2025-03`, `2025-W09` or `2025-03-01`.') period!: string;
  @NonNullField(() => Int, 'Hands that ended in it.') hands!: number;
  @NonNullField(() => Int, 'Different accounts that were dealt them, without erased ones.') players!: number;
}

@ObjectType('PointsBin', { description: 'A range of final counts.' })
export class PointsBinType {
  @NonNullField(() => Int, 'Its lowest count.') from!: number;
  @NonNullField(() => Int, 'Its highest count.') to!: number;
  @NonNullField(() => EstimateType, 'Of all sides in all hands, those that ended in it.') share!: Estimate;
}

@ObjectType({ description: "How forehand's side fares at one size of table." })
export class ForehandAdvantage {
  @NonNullField(() => Int, 'The number of players.') tableSize!: number;
  @NonNullField(() => EstimateType, "Hands that forehand's side won.") winRate!: Estimate;
  @NonNullField(() => Float, 'The rate without any advantage.') fair!: number;
}

@ObjectType({ description: 'One test of the claim that the decks are shuffled fairly.' })
class ShuffleTest {
  @NonNullField(() => Float, 'How far the decks are from what is expected.') statistic!: number;
  @NonNullField(() => Float, 'The chance that fair decks are as far off, or further.') pValue!: number;
}

@ObjectType('ShuffleAudit', {
  description: `Tests of the decks as they were dealt. They are null below ${MIN_AUDITED_DECKS} decks.`,
})
export class ShuffleAuditType {
  @NonNullField(() => Int, 'How many decks were tested.') decks!: number;

  @NullableField(() => ShuffleTest, 'Each card at each place: a chi-square with 1,081 degrees of freedom.')
  places!: ShuffleTest | null;

  @NullableField(
    () => ShuffleTest,
    "How often a card's two copies lie together, which no cut changes: a z-score.",
  )
  twins!: ShuffleTest | null;

  @NullableField(() => Boolean, `Whether either \`pValue\` is below ${SUSPICIOUS_BELOW}.`)
  suspicious!: boolean | null;
}
