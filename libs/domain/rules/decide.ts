import { actionOf } from './actions';
import type { HandEvent } from './events';
import { cloneHand, type Hand } from './hand';
import { refusalOf } from './legality';
import type { Move } from './moves';
import { refusalMessage, type RuleId } from './refusals';
import { stepHand } from './step';

export type MoveDecision = { ok: true; events: HandEvent[] } | { ok: false; rule: RuleId; message: string };

/** Leaves the hand as it is. The first event records the move itself; the rest follow from it. */
export function decideMove(hand: Hand, seat: number, move: Move): MoveDecision {
  const action = actionOf(move);
  const rule = refusalOf(hand, seat, action);
  if (rule !== null) return { ok: false, rule, message: refusalMessage(rule) };
  const events: HandEvent[] = [];
  stepHand(cloneHand(hand), seat, action, events);
  return { ok: true, events };
}
