export const END_REASONS = [
  'aus',
  'zweiteAlte',
  'playedOut',
  'falseAus',
  'uebergaigelt',
  'falseChallenge',
  'firstTrickTrump',
  'dissleFailed',
  'fiveSevens',
  'aufSiebener',
  'aufFarbe',
  'aufDissle',
] as const;

export type EndReason = (typeof END_REASONS)[number];

export interface HandResult {
  reason: EndReason;
  /** The sides, best first. */
  ranking: number[];
  /** What the winner won. It is set only if there are two sides. */
  stake?: number;
  /** Each side's prize points. They are set only if there are three sides. */
  prize?: number[];
}

/** The part of a result that counts in a match. */
export type HandWorth = Omit<HandResult, 'reason'>;
