import { hash } from 'node:crypto';
import type { Collection, Index } from '@gaigel/store';
import type { CardKind, Cell, Choice, Decider, HandDecision } from './decisions';

/** Whole numbers that add up over decisions; zeros are left out. */
export interface Outcomes {
  count: number;
  wins?: number;
  points?: number;
  pointsSquares?: number;
}

export interface DecisionTotals {
  _id: string;
  /** The keys come from `cellKeyOf`. */
  cells: Record<string, Outcomes>;
}

/** The ids of these totals are described in rule-sets.ts. */
export const DECISION_STATS: Collection<DecisionTotals> = {
  name: 'decision_stats',
  scope: 'public',
  indexes: [],
};

export interface ScoredDecision extends HandDecision {
  /** `won` and `points` are those of the seat's side at the end of the hand. */
  won: boolean;
  points: number;
}

/** The decisions of one hand, stored under the hand's id. */
export interface HandDecisions {
  _id: string;
  endedAt: string;
  sortKey: string;
  /** The cells that the hand counts in, as `termOf` names them. They lead from a figure to its example hands. */
  cells: string[];
  decisions: ScoredDecision[];
}

export const DECISIONS_BY_CELL: Index = { fields: ['cells', 'sortKey'], arrayField: 'cells' };

export const HAND_DECISIONS: Collection<HandDecisions> = {
  name: 'hand_decisions',
  scope: 'public',
  indexes: [DECISIONS_BY_CELL],
  times: { endedAt: 'text' },
  compression: { plainFields: [] },
};

/** Names a cell by a short digest, because each hand has an index entry for each of its cells. */
export function termOf(totalsId: string, cellKey: string): string {
  return hash('sha256', `${totalsId} ${cellKey}`, 'base64url').slice(0, 11);
}

/** A cell's key, such as `people_geElfen_ace_2_1`. A null becomes an empty part. */
export function cellKeyOf({ by, choice, card, trumpsHeld, acesHeld }: Cell): string {
  return [by, choice, card, trumpsHeld, acesHeld].join('_');
}

export function cellOf(key: string): Cell {
  const [by, choice, card, trumpsHeld, acesHeld] = key.split('_');
  return {
    by: by as Decider,
    choice: choice as Choice,
    card: card ? (card as CardKind) : null,
    trumpsHeld: trumpsHeld ? Number(trumpsHeld) : null,
    acesHeld: acesHeld ? Number(acesHeld) : null,
  };
}
