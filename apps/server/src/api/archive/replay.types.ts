import type { ReplayState } from '@gaigel/read-models';
import type { Card } from '@gaigel/rules';
import { ArgsType, Field, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { NonNullField, NullableField, type ResolvedFrom } from '../../transport/graphql/fields';
import { TrickType } from '../play/hands/hand-parts.types';
import { HandState } from '../play/hands/hand.types';
import { CardEnum } from '../rules/game-enums';

@ArgsType()
export class ViewArgs {
  @NullableField(
    () => Int,
    'The seat from whose point of view the hand is shown. By default, all cards and signals are open.',
  )
  seat?: number | null;
}

@ArgsType()
export class StepArgs extends ViewArgs {
  @NullableField(
    () => Int,
    "The step after which the hand is shown: an event's `cursor`, from 1 to `stepCount`. The default is the last step.",
  )
  step?: number | null;
}

@ObjectType('ReplayState', {
  implements: () => HandState,
  description: 'A finished hand after one of its steps. A seat is shown all that it could have remembered.',
})
export class ReplayStateType extends HandState implements ResolvedFrom<ReplayState, ReplayStateType> {
  @NonNullField(() => Int, 'The number of the step, counted from 1. It is the same for every viewer.')
  step!: number;

  @NonNullField(() => DateTime, 'When the step happened.')
  at!: Date;

  @Field(() => [[CardEnum]], {
    nullable: 'items',
    description: "Each seat's cards, sorted. An item is null if the viewer may not see that seat's cards.",
  })
  hands!: (Card[] | null)[];

  @NullableField(
    () => [CardEnum],
    'The face-down cards left to draw, top first. It is null when the hand is shown as one seat saw it.',
  )
  talon!: Card[] | null;

  @NonNullField(() => [TrickType], 'Every completed trick.')
  pastTricks!: TrickType[];

  @NonNullField(() => [Int], 'The points of each side so far.')
  points!: number[];
}
