import type { SeatDraw } from '@gaigel/fair-deal';
import type { PresetName, RuleOptions } from '@gaigel/rules';

export interface TableRules {
  preset: PresetName;
  options: RuleOptions;
}

/** Deckel and Striche follow the same rule, and differ only in being drawn as beer mats or as strokes. */
export type MatchFormat = { kind: 'deckel' | 'striche'; pool: number } | { kind: 'hands'; hands: number };

export interface TableSettings {
  rules: TableRules;
  format: MatchFormat;
  seating: 'fixed' | SeatDraw;
  showPoints: boolean;
  knocking: boolean;
  winken: boolean;
  /** Probability that an opponent notices a seat's first signal in a hand. */
  noticeChance: number;
  /** The seconds allowed for each turn, or null for no clock. */
  clockSeconds: number | null;
  /** What happens when a player leaves a running match. */
  onLeave: 'bot' | 'concede';
  visibility: 'public' | 'private';
  onlookers: boolean;
  /** Whether the match changes its players' ratings. */
  rated: boolean;
}
