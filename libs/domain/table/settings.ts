import type { SeatDraw } from '@gaigel/fair-deal';
import type { PresetName, RuleOptions } from '@gaigel/rules';

export interface TableRules {
  preset: PresetName;
  options: RuleOptions;
}

/** Deckel and Striche are one rule, drawn as beer mats or as strokes. */
export type MatchFormat = { kind: 'deckel' | 'striche'; pool: number } | { kind: 'hands'; hands: number };

export interface TableSettings {
  rules: TableRules;
  format: MatchFormat;
  seating: 'fixed' | SeatDraw;
  showPoints: boolean;
  knocking: boolean;
  winken: boolean;
  /** That an opponent notices a seat's first signal of a hand. */
  noticeChance: number;
  /** Per turn; null for no clock. */
  clockSeconds: number | null;
  /** What leaving a running match does. */
  onLeave: 'bot' | 'concede';
  visibility: 'public' | 'private';
  onlookers: boolean;
  /** Whether the match moves its players' ratings. */
  rated: boolean;
}
