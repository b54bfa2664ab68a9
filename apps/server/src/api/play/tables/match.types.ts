import { ID, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../../transport/graphql/fields';
import { SeatCard } from '../hands/hand-parts.types';

@ObjectType({ description: 'The cards that decided the first dealer, as in `SeatsDrawn`.' })
export class SeatDraw {
  @NonNullField(
    () => [SeatCard],
    'The cards in the order in which they were turned, with the seat numbers from before the draw.',
  )
  cards!: SeatCard[];

  @NonNullField(() => [Int], 'For each seat after the draw, the seat that its occupant had before.')
  order!: number[];
}

@ObjectType('Standing', { description: 'The score of a match.' })
export class StandingType {
  @NonNullField(
    () => [Int],
    'The score of each side: the Deckel or Striche that it holds, or else the stakes or prize points that it has won.',
  )
  scores!: number[];

  @NullableField(
    () => Int,
    'The Deckel or Striche left in the pool, which is 0 during Putzen. It is null in a match with a fixed number of hands.',
  )
  pool!: number | null;
}

export const OutcomeEnum = enumOf('MatchOutcome', 'How a match ended.', {
  decided: 'The match was played to its end.',
  conceded: 'A player left, and their side lost.',
  aborted: 'The table was closed or expired, or a side never played. Nobody wins.',
});

export const ABORTED_BY_MEANING =
  'The seats that caused the abort, if any did. It is null unless the match was aborted before every side had made a move of its own.';

@ObjectType({ description: 'How a match ended.' })
export class MatchResult {
  @NonNullField(() => OutcomeEnum, 'Whether the match was decided, conceded or aborted.')
  outcome!: string;

  @NonNullField(() => [Int], 'The sides, best first. The list is empty if the match was aborted.')
  ranking!: number[];

  @NullableField(() => [Int], ABORTED_BY_MEANING)
  abortedBy?: number[];
}

export const DeclineCauseEnum = enumOf('DeclineCause', 'Why a player will not come to a rematch.', {
  declined: 'The player declined the rematch.',
  left: 'The player withdrew from the rematch, left the table whose match has ended, or is no longer connected.',
  lapsed: 'The player did not answer in time.',
});

@ObjectType('RematchDecline', { description: 'A player who will not come to a rematch.' })
export class RematchDeclineType {
  @NonNullField(() => ID, 'The id of the player who will not come.')
  playerId!: string;

  @NonNullField(() => DeclineCauseEnum, 'The reason why the player will not come.')
  cause!: string;
}
