import { Int, ObjectType } from '@nestjs/graphql';
import { Always } from '../graphql/fields';

@ObjectType('PlayerStatistics', {
  description:
    "Totals over a player's finished hands. Private hands count only when players ask for their own; imported hands and a stand-in's moves never.",
})
export class PlayerStatisticsType {
  @Always(() => Int, 'Hands that they were dealt.') hands!: number;
  @Always(() => Int, 'Hands in which their side came first.') wins!: number;
  @Always(() => Int, "Their side's points, from tricks, melds and bonuses.") points!: number;
  @Always(() => Int, 'Their twenties and forties together.') melds!: number;
  @Always(() => Int, 'Their pairs in a plain suit.') twenties!: number;
  @Always(() => Int, 'Their pairs in trumps.') forties!: number;
  @Always(() => Int, 'Their `rob` moves.') robs!: number;
  @Always(() => Int, 'Their Aus calls, true and false.') ausCalls!: number;
  @Always(() => Int, 'Their Aus calls below 101.') falseAusCalls!: number;
  @Always(() => Int, 'Hands that their side won as a Gigackel.') gigackelGiven!: number;
  @Always(() => Int, 'Hands that their side lost as a Gigackel.') gigackelTaken!: number;
}
