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
import { Always, enumOf, Maybe } from '../graphql/fields';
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
  @Maybe(() => Int, 'How many played: short for `options.players`.')
  players?: RuleOptions['players'] | null;

  @Maybe(() => PresetEnum, 'The preset that the rules started from.')
  preset?: PresetName | null;

  @Maybe(() => OptionsFilter, 'The values of options, whether from the preset or set at the table.')
  options?: Partial<RuleOptions> | null;

  @Maybe(() => Int, 'The seat held exactly this many trumps when the chance arose. Refused for `cut`.')
  trumpsHeld?: number | null;

  @Maybe(() => Int, 'It held exactly this many aces, those of trumps included. Refused for `cut`.')
  acesHeld?: number | null;
}

@ObjectType('HandDecision', { description: 'A real choice that a seat made in a hand.' })
export class HandDecisionType {
  @Always(() => DecisionKindEnum, 'What was to be decided.') kind!: DecisionKind;
  @Always(() => Int, 'The step of the replay that shows what was chosen.') step!: number;
  @Always(() => Int, 'The seat that decided.') seat!: number;
  @Always(() => DeciderEnum, 'Who sat there.') by!: Decider;
  @Always(() => ChoiceEnum, 'What it chose.') choice!: Choice;
  @Maybe(() => CardKindEnum, 'The kind of card led. Null but for an opening.') card!: CardKind | null;
  @Maybe(() => Int, 'Its trumps when the chance arose. Null for a cut.') trumpsHeld!: number | null;
  @Maybe(() => Int, 'Its aces when the chance arose. Null for a cut.') acesHeld!: number | null;
}

@ObjectType('DecisionExample', { description: 'A public hand in which a choice was made.' })
class DecisionExampleType {
  @Always(() => ID, 'The id for `finishedHand`.') handId!: string;
  @Always(() => Int, 'The step of its replay that shows the choice.') step!: number;
  @Always(() => Int, 'The seat that chose.') seat!: number;
  @Always(() => Boolean, "Whether the seat's side came first.") won!: boolean;
}

@ObjectType('ChoiceFigures', { description: 'How often a choice was made, and how those hands ended.' })
class ChoiceFiguresType {
  @Always(() => ChoiceEnum, 'The choice.') choice!: Choice;
  @Maybe(() => CardKindEnum, 'The kind of card led. Null outside `byCard`.') card!: CardKind | null;
  @Always(() => EstimateType, 'Of all occasions, those with this choice.') share!: Estimate;
  @Always(() => EstimateType, "Of those, the hands in which the seat's side came first.") winRate!: Estimate;
  @Always(() => EstimateType, "The side's points at the end of those hands.") points!: Estimate;

  @Always(
    () => [DecisionExampleType],
    `A sample of up to ${EXAMPLES_PER_CHOICE}: the latest from the most frequent situation that fits the filter. \`share.total\` says how many there are.`,
  )
  examples!: DecisionExample[];
}

@ObjectType('DecisionFigures', { description: 'One kind of decision, as people or as bots made it.' })
class DecisionFiguresType {
  @Always(() => Int, 'How often the decision was made.') occasions!: number;
  @Always(
    () => [ChoiceFiguresType],
    'Every choice; of openings, those that were made. Empty without an occasion.',
  )
  choices!: ChoiceFigures[];

  @Always(
    () => [ChoiceFiguresType],
    'The openings again, split by the kind of card. Empty for other decisions.',
  )
  byCard!: ChoiceFigures[];
}

@ObjectType('DecisionReport', { description: 'What was chosen, by who decided.' })
export class DecisionReportType {
  @Always(() => DecisionFiguresType, 'The decisions of people, whoever else sat at the table.')
  people!: DecisionFigures;

  @Always(() => DecisionFiguresType, 'The decisions of house bots and programs.')
  bots!: DecisionFigures;
}
