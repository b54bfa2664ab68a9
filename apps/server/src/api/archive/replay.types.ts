import type { Card } from '@gaigel/rules';
import { ArgsType, Field, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { TrickType } from '../play/hands/hand-parts.types';
import { HandState } from '../play/hands/hand-state.types';
import { CardEnum } from '../rules/game-enums';

@ArgsType()
export class ViewArgs {
  @NullableField(() => Int, 'Show it as this seat saw it. By default all cards and signals are open.')
  seat?: number | null;
}

@ArgsType()
export class StepArgs extends ViewArgs {
  @NullableField(
    () => Int,
    "After this step: an event's `cursor`, from 1 to `stepCount`. By default the last.",
  )
  step?: number | null;
}

@ObjectType('ReplayState', {
  implements: () => HandState,
  description: 'A finished hand after one of its steps. A seat is shown all that it could have remembered.',
})
export class ReplayStateType extends HandState {
  @NonNullField(() => Int, 'The step, counted from 1. It is the same whoever looks.')
  step!: number;

  @NonNullField(() => DateTime, 'When the step happened.')
  at!: Date;

  @Field(() => [[CardEnum]], {
    nullable: 'items',
    description: "Each seat's cards, sorted; null for those that are hidden from the viewer.",
  })
  hands!: (Card[] | null)[];

  @NullableField(() => [CardEnum], 'The face-down cards left to draw, top first. Null for a seat.')
  talon!: Card[] | null;

  @NonNullField(() => [TrickType], 'Every completed trick.')
  pastTricks!: TrickType[];

  @NonNullField(() => [Int], 'The count so far, by side.')
  points!: number[];
}
