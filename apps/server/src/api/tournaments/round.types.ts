import { ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';

@ObjectType({ description: "One side of a tournament's table." })
class TournamentSide {
  @NullableField(() => Int, "The number of the side's entry, or null for house bots.")
  entry!: number | null;

  @NonNullField(
    () => Int,
    "The side's prize points as they count in the standings, or for pairs the stakes or Deckel held. A correction changes the score.",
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
    'The id that `table` and `tableUpdates` take. It is null for a moment after the draw.',
  )
  tableId!: string | null;

  @NullableField(
    () => ID,
    "The id by which the archive finds the table's hands. It is null until the first result.",
  )
  matchId!: string | null;

  @NonNullField(() => [TournamentSide], "The table's sides, indexed by side.")
  @ListLength(3)
  sides!: TournamentSide[];

  @NonNullField(() => Int, 'The number of hands that the table has finished.')
  hands!: number;

  @NonNullField(() => Boolean, "Whether the table's match has ended.")
  finished!: boolean;

  @NonNullField(() => Boolean, 'Whether the organiser closed the table early. Its finished hands count.')
  calledOff!: boolean;
}

@ObjectType({ description: 'A round that has been drawn.' })
export class TournamentRound {
  @NonNullField(() => Int, 'The number of the round, counted from 1.')
  number!: number;

  @NonNullField(
    () => Boolean,
    'Whether the round is a single hand that breaks a tie for first place, and adds to no score.',
  )
  deciding!: boolean;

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

  @NullableField(() => Int, 'The entry that has no opponent, and wins the round.')
  bye!: number | null;
}
