import type { Card } from '@gaigel/rules';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { CardEnum } from '../rules/game-enums';
import { DealProofType } from './deal-proof.types';
import { MoveType, RefusedCardType, TrickType } from './hand-parts.types';
import { HandState } from './hand-state.types';

@ObjectType('Hand', {
  implements: () => HandState,
  description: 'A hand at a table, as the viewer may see it.',
})
export class HandType extends HandState {
  @Always(() => ID, 'Also its id in the archive, once it has ended.')
  id!: string;

  @Always(() => Int, 'Its place in the match, counted from 1.')
  number!: number;

  @Always(() => Int, 'The seat that dealt it.')
  dealer!: number;

  @Always(() => [CardEnum], "The viewer's own cards, sorted. Empty for an onlooker.")
  cards!: Card[];

  @Always(
    () => [MoveType],
    "Every move that the viewer's seat may make now, in turn or not. `aus` is legal, if fatal, below 101.",
  )
  legalMoves!: MoveType[];

  @Always(
    () => [RefusedCardType],
    "On the viewer's turn, their cards that no legal move plays. Otherwise empty.",
  )
  refusedCards!: RefusedCardType[];

  @Maybe(() => TrickType, 'The latest completed trick.')
  lastTrick!: TrickType | null;

  @Maybe(() => [TrickType], 'Every completed trick. Null while the hand runs, unless the table shows points.')
  pastTricks!: TrickType[] | null;

  @Maybe(() => [Int], 'By side. Null while the hand runs, unless the table shows points.')
  points!: number[] | null;

  @Maybe(() => String, 'The commitment under which it was dealt. Null at a practice table.')
  commitment!: string | null;

  @Maybe(() => DealProofType, 'Null until it has ended, and at a practice table.')
  proof!: DealProofType | null;
}
