import { ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';

@ObjectType({ description: "One side of a tournament's table." })
class TournamentSide {
  @NullableField(() => Int, 'The number of its entry. Null for house bots.')
  entry!: number | null;

  @NonNullField(
    () => Int,
    'Prize points as they count in the standings; for pairs, stakes or Deckel held. A correction changes it.',
  )
  score!: number;

  @NonNullField(() => Boolean, 'Whether it has won the match.')
  won!: boolean;

  @NonNullField(() => Boolean, 'Whether the organiser set its result; see `Tournament.corrections`.')
  corrected!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether none of its players has made a move of their own, so that it gets nothing.',
  )
  missed!: boolean;
}

@ObjectType({ description: 'A table of one round, and how far it has come.' })
export class TournamentTable {
  @NonNullField(() => Int, 'From 1.')
  round!: number;

  @NonNullField(() => Int, 'From 1 in each round.')
  number!: number;

  @NullableField(() => ID, 'For `table` and `tableUpdates`. Null for a moment after the draw.')
  tableId!: string | null;

  @NullableField(() => ID, 'Finds its hands in the archive. Null until its first result.')
  matchId!: string | null;

  @NonNullField(() => [TournamentSide], 'By side.')
  @ListLength(3)
  sides!: TournamentSide[];

  @NonNullField(() => Int, 'How many hands it has finished.')
  hands!: number;

  @NonNullField(() => Boolean, 'Whether its match has ended.')
  finished!: boolean;

  @NonNullField(() => Boolean, 'Whether the organiser closed it early. Its finished hands count.')
  calledOff!: boolean;
}

@ObjectType({ description: 'A round that has been drawn.' })
export class TournamentRound {
  @NonNullField(() => Int, 'From 1.')
  number!: number;

  @NonNullField(
    () => Boolean,
    'Whether it is a single hand that breaks a tie for first place, and adds to no score.',
  )
  deciding!: boolean;

  @NonNullField(
    () => String,
    'The SHA-256 of the seed, shown as `Tournament.nextCommitment` before the draw.',
  )
  commitment!: string;

  @NonNullField(() => String, 'What the draw follows from.')
  seed!: string;

  @NonNullField(() => [TournamentTable], 'By number.')
  @ListLength(50)
  tables!: TournamentTable[];

  @NullableField(() => Int, 'The entry that has no opponent, and wins the round.')
  bye!: number | null;
}
