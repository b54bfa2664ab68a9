import type { Card } from '@gaigel/rules';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../../transport/graphql/fields';
import { CardEnum } from '../../rules/game-enums';
import { DealProofType } from './deal-proof.types';
import { MoveType, RefusedCardType, TrickType } from './hand-parts.types';
import { HandState } from './hand-state.types';

@ObjectType('Hand', {
  implements: () => HandState,
  description: 'A hand at a table, as the viewer may see it.',
})
export class HandType extends HandState {
  @NonNullField(() => ID, 'Also its id in the archive, once it has ended.')
  id!: string;

  @NonNullField(() => Int, 'Its place in the match, counted from 1.')
  number!: number;

  @NonNullField(() => Int, 'The seat that dealt it.')
  dealer!: number;

  @NonNullField(() => [CardEnum], "The viewer's own cards, sorted. Empty for an onlooker.")
  cards!: Card[];

  @NonNullField(
    () => [MoveType],
    "Every move that the viewer's seat may make now, in turn or not. `aus` is legal, if fatal, below 101.",
  )
  legalMoves!: MoveType[];

  @NonNullField(
    () => [RefusedCardType],
    "On the viewer's turn, their cards that no legal move plays. Otherwise empty.",
  )
  refusedCards!: RefusedCardType[];

  @NullableField(() => TrickType, 'The latest completed trick.')
  lastTrick!: TrickType | null;

  @NullableField(
    () => [TrickType],
    'Every completed trick. Null while the hand runs, unless the table shows points.',
  )
  pastTricks!: TrickType[] | null;

  @NullableField(() => [Int], 'By side. Null while the hand runs, unless the table shows points.')
  points!: number[] | null;

  @NullableField(() => String, 'The commitment under which it was dealt. Null at a practice table.')
  commitment!: string | null;

  @NullableField(() => DealProofType, 'Null until it has ended, and at a practice table.')
  proof!: DealProofType | null;
}
