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
  hoeherHat: 'It opened with Höher hat.',
  zweiteAlte: 'It opened with Zweite Alte.',
  geElfen: 'It opened with Ge-Elfen.',
  trumpLead: 'It opened with a trump, from a hand of trumps only.',
  openLead: 'It opened face up, as in any trick.',
  rob: 'It swapped the Diß for the face-up card.',
  claim: 'It reserved the face-up card, and left it there.',
  meld: 'It melded before its next card.',
  wait: 'It played a card first, and robbed or melded later or never.',
  cut: 'It cut the deck.',
  knock: 'It knocked.',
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
  @NullableField(() => Int, 'How many played: short for `options.players`.')
  players?: RuleOptions['players'] | null;

  @NullableField(() => PresetEnum, 'The preset that the rules started from.')
  preset?: PresetName | null;

  @NullableField(() => OptionsFilter, 'The values of options, whether from the preset or set at the table.')
  options?: Partial<RuleOptions> | null;

  @NullableField(
    () => Int,
    'The seat held exactly this many trumps when the chance arose. Refused for `cut`.',
  )
  trumpsHeld?: number | null;

  @NullableField(() => Int, 'It held exactly this many aces, those of trumps included. Refused for `cut`.')
  acesHeld?: number | null;
}

@ObjectType('HandDecision', { description: 'A real choice that a seat made in a hand.' })
export class HandDecisionType {
  @NonNullField(() => DecisionKindEnum, 'What was to be decided.') kind!: DecisionKind;
  @NonNullField(() => Int, 'The step of the replay that shows what was chosen.') step!: number;
  @NonNullField(() => Int, 'The seat that decided.') seat!: number;
  @NonNullField(() => DeciderEnum, 'Who sat there.') by!: Decider;
  @NonNullField(() => ChoiceEnum, 'What it chose.') choice!: Choice;
  @NullableField(() => CardKindEnum, 'The kind of card led. Null but for an opening.') card!: CardKind | null;
  @NullableField(() => Int, 'Its trumps when the chance arose. Null for a cut.') trumpsHeld!: number | null;
  @NullableField(() => Int, 'Its aces when the chance arose. Null for a cut.') acesHeld!: number | null;
}

@ObjectType('DecisionExample', { description: 'A public hand in which a choice was made.' })
class DecisionExampleType {
  @NonNullField(() => ID, 'The id for `finishedHand`.') handId!: string;
  @NonNullField(() => Int, 'The step of its replay that shows the choice.') step!: number;
  @NonNullField(() => Int, 'The seat that chose.') seat!: number;
  @NonNullField(() => Boolean, "Whether the seat's side came first.") won!: boolean;
}

@ObjectType('ChoiceFigures', { description: 'How often a choice was made, and how those hands ended.' })
class ChoiceFiguresType {
  @NonNullField(() => ChoiceEnum, 'The choice.') choice!: Choice;
  @NullableField(() => CardKindEnum, 'The kind of card led. Null outside `byCard`.') card!: CardKind | null;
  @NonNullField(() => EstimateType, 'Of all occasions, those with this choice.') share!: Estimate;
  @NonNullField(() => EstimateType, "Of those, the hands in which the seat's side came first.")
  winRate!: Estimate;
  @NonNullField(() => EstimateType, "The side's points at the end of those hands.") points!: Estimate;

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
    'Every choice; of openings, those that were made. Empty without an occasion.',
  )
  choices!: ChoiceFigures[];

  @NonNullField(
    () => [ChoiceFiguresType],
    'The openings again, split by the kind of card. Empty for other decisions.',
  )
  @ListLength(20)
  byCard!: ChoiceFigures[];
}

@ObjectType('DecisionReport', { description: 'What was chosen, by who decided.' })
export class DecisionReportType {
  @NonNullField(() => DecisionFiguresType, 'The decisions of people, whoever else sat at the table.')
  people!: DecisionFigures;

  @NonNullField(() => DecisionFiguresType, 'The decisions of house bots and programs.')
  bots!: DecisionFigures;
}
