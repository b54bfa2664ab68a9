import { actionOf } from './actions';
import { dealHand } from './deal';
import { stepHand } from './decide';
import type { HandEvent } from './events';
import type { Hand } from './hand';
import { legalMoves, refusalOf } from './legality';
import { printMove, type SeatedMove } from './notation';
import type { RecordedHand } from './parse-record';
import { refusalMessage, type RuleId } from './refusals';
import type { HandResult } from './result';

export interface IllegalMove extends SeatedMove {
  index: number;
  rule: RuleId;
  message: string;
}

/** The hand and its events as far as the moves were legal. */
export interface RefereedHand {
  hand: Hand;
  events: HandEvent[];
  illegal: IllegalMove | null;
}

/** What `gaigel check --json` prints for a well-formed record. */
export type Verdict =
  | { points: number[]; tricks: number[]; legal: string[]; result: HandResult | null }
  | { illegalMove: number; message: string; rule: RuleId };

export function refereeRecord({ deal, moves }: RecordedHand): RefereedHand {
  const { hand, events } = dealHand(deal);
  for (const [index, { seat, move }] of moves.entries()) {
    const action = actionOf(move);
    const rule = refusalOf(hand, seat, action);
    if (rule !== null) {
      return { hand, events, illegal: { index, seat, move, rule, message: refusalMessage(rule) } };
    }
    stepHand(hand, seat, action, events);
  }
  return { hand, events, illegal: null };
}

export function verdictOf({ hand, illegal }: RefereedHand): Verdict {
  if (illegal) return { illegalMove: illegal.index, message: illegal.message, rule: illegal.rule };
  return {
    points: hand.sides.map((side) => side.points),
    tricks: hand.sides.map((side) => side.tricks),
    legal: hand.seats
      .flatMap((_, seat) => legalMoves(hand, seat).map((move) => printMove(seat, move)))
      .sort(),
    result: hand.result,
  };
}
