import { Int, ObjectType } from '@nestjs/graphql';
import { NonNullField } from '../../transport/graphql/fields';

@ObjectType('PlayerStatistics', {
  description:
    "Totals over a player's finished hands. Private hands count only when players ask for their own; imported hands and a stand-in's moves never.",
})
export class PlayerStatisticsType {
  @NonNullField(() => Int, 'Hands that they were dealt.') hands!: number;
  @NonNullField(() => Int, 'Hands in which their side came first.') wins!: number;
  @NonNullField(() => Int, "Their side's points, from tricks, melds and bonuses.") points!: number;
  @NonNullField(() => Int, 'Their twenties and forties together.') melds!: number;
  @NonNullField(() => Int, 'Their pairs in a plain suit.') twenties!: number;
  @NonNullField(() => Int, 'Their pairs in trumps.') forties!: number;
  @NonNullField(() => Int, 'Their `rob` moves.') robs!: number;
  @NonNullField(() => Int, 'Their Aus calls, true and false.') ausCalls!: number;
  @NonNullField(() => Int, 'Their Aus calls below 101.') falseAusCalls!: number;
  @NonNullField(() => Int, 'Hands that their side won as a Gigackel.') gigackelGiven!: number;
  @NonNullField(() => Int, 'Hands that their side lost as a Gigackel.') gigackelTaken!: number;
}
