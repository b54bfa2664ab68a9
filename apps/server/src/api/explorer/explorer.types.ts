import {
  type CardKind,
  type Choice,
  type ChoiceFigures,
  type Decider,
  type DecisionExample,
  type DecisionFigures,
  type DecisionKind,
  type Estimate,
  EXAMPLES_PER_CHOICE,
} from '@gaigel/read-models';
import type { PresetName, RuleOptions } from '@gaigel/rules';
import { ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { PresetEnum } from '../rules/game-enums';
import { OptionsFilter } from '../rules/rules.types';
import { EstimateType } from '../statistics/figures.types';

export const DecisionKindEnum = enumOf<DecisionKind>(
  'DecisionKind',
  'A decision that the explorer knows. A seat has at most one of each kind in a hand. Robs and melds do not count once a side has 101, nor does a meld that reaches 101.',
  {
    opening: 'Which opening forehand chose, and with which kind of card, if it had a choice.',
    rob: 'Whether a seat robbed, claimed or waited on the first turn on which it could rob.',
    meldTwenty: 'Whether a seat that could first meld a plain pair did so before its next card.',
    meldForty: 'Whether a seat that could first meld the pair of trumps did so before its next card.',
    cut: 'Whether the cutter cut or knocked, at a table that allows knocking. House bots have no such choice.',
  },
);

const ChoiceEnum = enumOf<Choice>('DecisionChoice', 'What a seat chose.', {
  hoeherHat: 'The seat opened with Höher hat.',
  zweiteAlte: 'The seat opened with Zweite Alte.',
  geElfen: 'The seat opened with Ge-Elfen.',
  trumpLead: 'The seat opened with a trump, from a hand of trumps only.',
  openLead: 'The seat opened face up, as in any trick.',
  rob: 'The seat swapped the Diß for the face-up card.',
  claim: 'The seat reserved the face-up card, and left it there.',
  meld: 'The seat melded before its next card.',
  wait: 'The seat played a card first, and robbed or melded later or never.',
  cut: 'The seat cut the deck.',
  knock: 'The seat knocked.',
});

const CardKindEnum = enumOf<CardKind>('CardKind', 'The kind of card that opened a hand.', {
  ace: 'A plain Ass.',
  ten: 'A plain Zehner.',
  koenig: 'A plain König.',
  ober: 'A plain Ober.',
  unter: 'A plain Unter.',
  seven: 'A plain Siebener.',
  trump: 'Any trump.',
});

const DeciderEnum = enumOf<Decider>('Decider', 'Who made a decision.', {
  people: 'A person.',
  bots: 'A house bot, or a program with a bot account.',
});

@InputType('DecisionFilter', { description: 'Narrows the decisions that are counted.' })
export class DecisionFilterInput {
  @NullableField(() => Int, 'The number of players. It is short for `options.players`.')
  players?: RuleOptions['players'] | null;

  @NullableField(() => PresetEnum, 'The preset that the rules must have started from.')
  preset?: PresetName | null;

  @NullableField(
    () => OptionsFilter,
    'The values that rule options must have, whether they come from the preset or were set at the table.',
  )
  options?: Partial<RuleOptions> | null;

  @NullableField(
    () => Int,
    'The exact number of trumps that the seat held when the chance arose. It is refused for `cut`.',
  )
  trumpsHeld?: number | null;

  @NullableField(
    () => Int,
    'The exact number of aces that the seat held, including those of trumps. It is refused for `cut`.',
  )
  acesHeld?: number | null;
}

@ObjectType('HandDecision', { description: 'A real choice that a seat made in a hand.' })
export class HandDecisionType {
  @NonNullField(() => DecisionKindEnum, 'The kind of decision.') kind!: DecisionKind;
  @NonNullField(() => Int, 'The step of the replay that shows what was chosen.') step!: number;
  @NonNullField(() => Int, 'The seat that decided.') seat!: number;
  @NonNullField(() => DeciderEnum, 'Whether a person or a bot had the seat.') by!: Decider;
  @NonNullField(() => ChoiceEnum, 'What the seat chose.') choice!: Choice;
  @NullableField(
    () => CardKindEnum,
    'The kind of card that was led, or null unless the decision is an opening.',
  )
  card!: CardKind | null;
  @NullableField(
    () => Int,
    'The number of trumps that the seat held when the chance arose, or null for a cut.',
  )
  trumpsHeld!: number | null;
  @NullableField(() => Int, 'The number of aces that the seat held when the chance arose, or null for a cut.')
  acesHeld!: number | null;
}

@ObjectType('DecisionExample', { description: 'A public hand in which a choice was made.' })
class DecisionExampleType {
  @NonNullField(() => ID, "The hand's id, which `finishedHand` takes.") handId!: string;
  @NonNullField(() => Int, "The step of the hand's replay that shows the choice.") step!: number;
  @NonNullField(() => Int, 'The seat that chose.') seat!: number;
  @NonNullField(() => Boolean, "Whether the seat's side came first.") won!: boolean;
}

@ObjectType('ChoiceFigures', { description: 'How often a choice was made, and how those hands ended.' })
class ChoiceFiguresType {
  @NonNullField(() => ChoiceEnum, 'The choice that these figures describe.') choice!: Choice;
  @NullableField(() => CardKindEnum, 'The kind of card that was led, or null outside `byCard`.')
  card!: CardKind | null;
  @NonNullField(() => EstimateType, 'The share of all occasions on which this choice was made.')
  share!: Estimate;
  @NonNullField(
    () => EstimateType,
    "The share of the hands with this choice in which the seat's side came first.",
  )
  winRate!: Estimate;
  @NonNullField(() => EstimateType, "The side's points at the end of the hands with this choice.")
  points!: Estimate;

  @NonNullField(
    () => [DecisionExampleType],
    `A sample of up to ${EXAMPLES_PER_CHOICE}: the latest from the most frequent situation that fits the filter. \`share.total\` says how many there are.`,
  )
  examples!: DecisionExample[];
}

@ObjectType('DecisionFigures', { description: 'One kind of decision, as people or as bots made it.' })
class DecisionFiguresType {
  @NonNullField(() => Int, 'How often the decision was made.') occasions!: number;
  @NonNullField(
    () => [ChoiceFiguresType],
    'The figures for every choice, or for openings those that were made. The list is empty if there was no occasion.',
  )
  choices!: ChoiceFigures[];

  @NonNullField(
    () => [ChoiceFiguresType],
    'The openings, split by the kind of card. The list is empty for other decisions.',
  )
  @ListLength(20)
  byCard!: ChoiceFigures[];
}

@ObjectType('DecisionReport', {
  description: 'The choices that were made, separately for people and for bots.',
})
export class DecisionReportType {
  @NonNullField(() => DecisionFiguresType, 'The decisions of people, whoever else sat at the table.')
  people!: DecisionFigures;

  @NonNullField(() => DecisionFiguresType, 'The decisions of house bots and programs.')
  bots!: DecisionFigures;
}
