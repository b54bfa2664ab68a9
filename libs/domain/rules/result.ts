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
  /** Sides, best first. */
  ranking: number[];
  /** With two sides only. */
  stake?: number;
  /** With three sides only; by side. */
  prize?: number[];
}
