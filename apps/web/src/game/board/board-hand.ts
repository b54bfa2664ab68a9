import type { HandView } from '@gaigel/client';

/** The fields that a running hand and a step of a replay have in common. */
export type BoardHand = Pick<
  HandView,
  | 'trumps'
  | 'faceUpCard'
  | 'talonSize'
  | 'claimant'
  | 'opening'
  | 'announcement'
  | 'trick'
  | 'melds'
  | 'points'
  | 'tricks'
  | 'cardCounts'
>;

export type TakenTrick = NonNullable<HandView['lastTrick']>;
