import { Float, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { NonNullField } from '../../transport/graphql/fields';
import { MoveType } from '../play/hands/hand-parts.types';

@ObjectType({ description: 'A legal move of the player, with its chance of winning.' })
class HintedMove {
  @NonNullField(() => MoveType, 'The move.')
  move!: MoveType;

  @NonNullField(
    () => Float,
    "The probability, from 0 to 1, that the player's side then wins the hand, if club players finish it.",
  )
  chance!: number;

  @NonNullField(() => Float, 'The standard error of `chance`.')
  error!: number;
}

@ObjectType({
  description: "What the expert would do in the player's seat, knowing only what that seat knows.",
})
export class Hint {
  @NonNullField(() => String, 'The cursor of the view that the hint answers.')
  cursor!: string;

  @NonNullField(
    () => HintedMove,
    "The expert's move. The expert also weighs the points, so an alternative can have a higher chance.",
  )
  choice!: HintedMove;

  @NonNullField(() => [HintedMove], 'Every other legal move, the highest chance first.')
  alternatives!: HintedMove[];
}

export const HintResult = resultOf('HintResult', Hint);
