import { ID, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, enumOf, NullableField } from '../../../transport/graphql/fields';
import { SeatCard } from '../hands/hand-parts.types';

@ObjectType({ description: 'The cards that found the first dealer, as in `SeatsDrawn`.' })
export class SeatDraw {
  @NonNullField(() => [SeatCard], 'The cards as they went round, by the seats before it.')
  cards!: SeatCard[];

  @NonNullField(() => [Int], 'By new seat, the seat that its occupant had before.')
  order!: number[];
}

@ObjectType('Standing', { description: 'The score of a match.' })
export class StandingType {
  @NonNullField(() => [Int], 'By side: the Deckel or Striche held, or else the stakes or prize points won.')
  scores!: number[];

  @NullableField(
    () => Int,
    'What is left of the pool, and 0 during Putzen. Null with a fixed number of hands.',
  )
  pool!: number | null;
}

export const OutcomeEnum = enumOf('MatchOutcome', 'How a match ended.', {
  decided: 'It was played to its end.',
  conceded: 'A player left, and their side lost.',
  aborted: "The table was closed or expired, or a side never played. It is nobody's win.",
});

export const ABORTED_BY_MEANING =
  'Null unless the match was aborted before every side had made a move of its own. Then the seats that caused that, if any did.';

@ObjectType({ description: 'How a match ended.' })
export class MatchResult {
  @NonNullField(() => OutcomeEnum, 'Why it ended.')
  outcome!: string;

  @NonNullField(() => [Int], 'The sides, best first. Empty if it was aborted.')
  ranking!: number[];

  @NullableField(() => [Int], ABORTED_BY_MEANING)
  abortedBy?: number[];
}

export const DeclineCauseEnum = enumOf('DeclineCause', 'Why a player will not come to a rematch.', {
  declined: 'They declined.',
  left: 'They withdrew from it, left the table whose match has ended, or are no longer connected.',
  lapsed: 'They did not answer in time.',
});

@ObjectType('RematchDecline', { description: 'A player who will not come to a rematch.' })
export class RematchDeclineType {
  @NonNullField(() => ID, 'The player.')
  playerId!: string;

  @NonNullField(() => DeclineCauseEnum, 'Why not.')
  cause!: string;
}
