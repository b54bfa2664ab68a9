import { OPENINGS, type Rank, RANKS } from '@gaigel/rules';

/** Each kind of decision with its choices, in the order in which they are shown. */
export const CHOICES = {
  opening: OPENINGS,
  rob: ['rob', 'claim', 'wait'],
  meldTwenty: ['meld', 'wait'],
  meldForty: ['meld', 'wait'],
  cut: ['cut', 'knock'],
} as const;

export type DecisionKind = keyof typeof CHOICES;
export type Choice = (typeof CHOICES)[DecisionKind][number];

export const PLAIN_CARD_KINDS = {
  A: 'ace',
  T: 'ten',
  K: 'koenig',
  O: 'ober',
  U: 'unter',
  7: 'seven',
} as const satisfies Record<Rank, string>;

export const CARD_KINDS = [...RANKS.map((rank) => PLAIN_CARD_KINDS[rank]), 'trump'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** Bots are house bots and programs. */
export type Decider = 'people' | 'bots';

/** What the totals tell apart within one kind of decision and one set of rules. */
export interface Cell {
  by: Decider;
  choice: Choice;
  /** The kind of card that was led. Only an opening has one. */
  card: CardKind | null;
  /**
   * The trumps and aces that the seat held when the chance arose. Both are null for a cut, which comes before the
   * deal.
   */
  trumpsHeld: number | null;
  acesHeld: number | null;
}

export interface HandDecision extends Cell {
  kind: DecisionKind;
  /** The step of the replay that shows what was chosen. */
  step: number;
  seat: number;
}
