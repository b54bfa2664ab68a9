import { Int, ObjectType } from '@nestjs/graphql';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { SeatCard } from '../hands/hand-parts.types';

@ObjectType({ description: 'The cards that found the first dealer, as in `SeatsDrawn`.' })
export class SeatDraw {
  @Always(() => [SeatCard], 'The cards as they went round, by the seats before it.')
  cards!: SeatCard[];

  @Always(() => [Int], 'By new seat, the seat that its occupant had before.')
  order!: number[];
}

@ObjectType('Standing', { description: 'The score of a match.' })
export class StandingType {
  @Always(() => [Int], 'By side: the Deckel or Striche held, or else the stakes or prize points won.')
  scores!: number[];

  @Maybe(() => Int, 'What is left of the pool, and 0 during Putzen. Null with a fixed number of hands.')
  pool!: number | null;
}

export const OutcomeEnum = enumOf('MatchOutcome', 'How a match ended.', {
  decided: 'It was played to its end.',
  conceded: 'A player left, and their side lost.',
  aborted: "The table was closed or expired. It is nobody's win.",
});

@ObjectType({ description: 'How a match ended.' })
export class MatchResult {
  @Always(() => OutcomeEnum, 'Why it ended.')
  outcome!: string;

  @Always(() => [Int], 'The sides, best first. Empty if it was aborted.')
  ranking!: number[];
}
