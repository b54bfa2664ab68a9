import type { Card, Opening, Suit } from '@gaigel/rules';
import { ArgsType, Field, GraphQLISODateTime, Int, ObjectType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { AnnouncementType, HandResultType, MeldType, PlayType, TrickType } from '../hands/hand-parts.types';
import { CardEnum, OpeningEnum, SuitEnum } from '../rules/game-enums';

@ArgsType()
export class ViewArgs {
  @Maybe(() => Int, 'Show it as this seat saw it. By default all cards and signals are open.')
  seat?: number | null;
}

@ArgsType()
export class StepArgs extends ViewArgs {
  @Maybe(() => Int, "After this step: an event's `cursor`, from 1 to `stepCount`. By default the last.")
  step?: number | null;
}

@ObjectType('ReplayState', {
  description: 'A finished hand after one of its steps. A seat is shown all that it could have remembered.',
})
export class ReplayStateType {
  @Always(() => Int, 'The step, counted from 1. It is the same whoever looks.')
  step!: number;

  @Always(() => GraphQLISODateTime, 'When the step happened.')
  at!: Date;

  @Maybe(() => Int, 'The seat that plays the next card; null once it has ended.')
  turn!: number | null;

  @Field(() => [[CardEnum]], {
    nullable: 'items',
    description: "Each seat's cards, sorted; null for those that are hidden from the viewer.",
  })
  hands!: (Card[] | null)[];

  @Always(() => [Int], 'How many cards each seat holds.')
  cardCounts!: number[];

  @Always(() => SuitEnum, 'The trump suit.')
  trumps!: Suit;

  @Maybe(() => CardEnum, 'The card under the talon; null once it is drawn.')
  faceUpCard!: Card | null;

  @Maybe(() => [CardEnum], 'The face-down cards left to draw, top first. Null for a seat.')
  talon!: Card[] | null;

  @Always(() => Int, 'The cards left to draw, with the face-up one.')
  talonSize!: number;

  @Maybe(() => Int, 'The seat whose Diß lies under the talon and reserves the face-up card.')
  claimant!: number | null;

  @Maybe(() => OpeningEnum, 'How forehand opened.')
  opening!: Opening | null;

  @Maybe(() => AnnouncementType, 'Who plays for five.')
  announcement!: AnnouncementType | null;

  @Always(() => [PlayType], 'The current trick, in playing order.')
  trick!: PlayType[];

  @Always(() => [TrickType], 'Every completed trick.')
  pastTricks!: TrickType[];

  @Always(() => [MeldType], 'The melds so far.')
  melds!: MeldType[];

  @Always(() => [Int], 'The count so far, by side.')
  points!: number[];

  @Always(() => [Int], 'How many tricks each side has.')
  tricks!: number[];

  @Maybe(() => HandResultType, 'Null until it has ended.')
  result!: HandResultType | null;
}
