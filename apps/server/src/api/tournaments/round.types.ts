import type { ScoreUnit } from '@gaigel/tournaments';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { MatchFormatType } from '../play/tables/settings.types';

const ScoreUnitEnum = enumOf<ScoreUnit>('ScoreUnit', "What a side's score at a table counts.", {
  prizePoints: 'The score is the sum of the prize points.',
  handsWon: 'The score is the number of hands won.',
  stakes: 'The score is the sum of the stakes won.',
  held: 'The score is the number of Deckel or Striche held, of which fewer are better.',
});

@ObjectType({ description: 'A result that a table has sent, and that waits for the organiser.' })
class SentResult {
  @NonNullField(() => [Int], "The scores in the order of the table's `sides`.") scores!: number[];
  @NonNullField(() => Boolean, 'Whether the table stopped early.') cutShort!: boolean;
}

@ObjectType({ description: "One side of a tournament's table." })
export class TournamentSide {
  @NullableField(() => Int, "The number of the side's entry, or null for house bots.")
  entry!: number | null;

  @NonNullField(
    () => [Int],
    "The side's entries: two where partners are drawn anew each round, of which `entry` is the first.",
  )
  entries!: number[];

  @NonNullField(
    () => Int,
    "The side's score as it counts, in the round's `unit`. A correction changes the score.",
  )
  score!: number;

  @NonNullField(() => Boolean, 'Whether the side has won the match.')
  won!: boolean;

  @NonNullField(() => Boolean, "Whether the organiser set the side's result; see `Tournament.corrections`.")
  corrected!: boolean;

  @NonNullField(
    () => Boolean,
    "Whether none of the side's players has made a move of their own, so that it scores nothing.",
  )
  missed!: boolean;
}

@ObjectType({ description: 'A table of one round, and how far it has come.' })
export class TournamentTable {
  @NonNullField(() => Int, 'The number of the round, counted from 1.')
  round!: number;

  @NonNullField(() => Int, "The table's number, counted from 1 in each round.")
  number!: number;

  @NullableField(
    () => ID,
    'The id that `table` and `tableUpdates` take. It is null for a moment after the draw, and always with real cards.',
  )
  tableId!: string | null;

  @NullableField(
    () => ID,
    "The id by which the archive finds the table's hands. It is null until the first result, and always with real cards.",
  )
  matchId!: string | null;

  @NonNullField(() => [TournamentSide], "The table's sides, indexed by side.")
  @ListLength(3)
  sides!: TournamentSide[];

  @NonNullField(() => Int, 'The number of hands that the table has finished on the server.')
  hands!: number;

  @NonNullField(() => Boolean, "Whether the table's match has ended.")
  finished!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether the organiser closed the table early, or with real cards it stopped early. Its finished hands count.',
  )
  calledOff!: boolean;

  @NonNullField(() => Boolean, 'Whether the table played with real cards, and its result has been entered.')
  entered!: boolean;

  @NullableField(() => SentResult, 'The result that the table has sent, until one is entered.')
  sentResult!: SentResult | null;
}

@ObjectType({ description: 'A round that has been drawn.' })
export class TournamentRound {
  @NonNullField(() => Int, 'The number of the round, counted from 1.')
  number!: number;

  @NonNullField(
    () => Boolean,
    'Whether the round decides places and adds to no score. It is a single hand that breaks a tie, unless `playOff` is set.',
  )
  deciding!: boolean;

  @NullableField(
    () => Int,
    'The stage of the play-off: 8 for the quarter-finals, 4 for the semi-finals, 2 for the final.',
  )
  playOff!: number | null;

  @NonNullField(() => MatchFormatType, 'The match that each table plays.')
  format!: MatchFormatType;

  @NonNullField(
    () => ScoreUnitEnum,
    "What the sides' scores count. An online deciding hand of three players gives prize points.",
  )
  unit!: string;

  @NonNullField(() => Boolean, 'Whether a match may end level. Otherwise the sides play one more hand.')
  tiesStand!: boolean;

  @NonNullField(
    () => String,
    'The SHA-256 of the seed, shown as `Tournament.nextCommitment` before the draw.',
  )
  commitment!: string;

  @NonNullField(() => String, 'The seed from which the draw follows.')
  seed!: string;

  @NonNullField(() => [TournamentTable], "The round's tables, in the order of their numbers.")
  @ListLength(50)
  tables!: TournamentTable[];

  @NullableField(() => Int, 'The first of `byes`.')
  bye!: number | null;

  @NonNullField(
    () => [Int],
    'The entries that sit out. They get a win, or where scores are summed the average of the round.',
  )
  byes!: number[];
}
