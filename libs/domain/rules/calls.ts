import type { EventSink } from './changes';
import { type Hand, sideAt, sideStateAt } from './hand';
import type { RuleId } from './refusals';
import { WINNING_POINTS } from './ruleset';
import { endByForfeit, endOnPoints } from './scoring';

// Whether a call is allowed never depends on the points: counting them is the players' job.

export function refuseAus(hand: Hand, seat: number): RuleId | null {
  return hand.rules.options.autoAus ? 'notInTheseRules' : refuseCalling(hand, seat);
}

export function refuseChallenge(hand: Hand, seat: number, side: number): RuleId | null {
  if (hand.rules.options.autoAus) return 'notInTheseRules';
  const challenged = hand.sides[side];
  if (challenged === undefined) return 'noSuchSide';
  if (side === sideAt(hand, seat)) return 'challengeOwnSide';
  return challenged.tricks > 0 ? null : 'challengeNeedsTrick';
}

export function callAus(hand: Hand, seat: number, sink: EventSink): void {
  const upheld = sideStateAt(hand, seat).points >= WINNING_POINTS;
  sink?.push({ type: 'AusCalled', seat, upheld });
  if (upheld) endOnPoints(hand, 'aus', sideAt(hand, seat), sink);
  else endByForfeit(hand, 'falseAus', sideAt(hand, seat), sink);
}

export function challenge(hand: Hand, seat: number, side: number, sink: EventSink): void {
  const upheld = hand.sides[side]!.uebergaigelt;
  sink?.push({ type: 'SideChallenged', seat, side, upheld });
  if (upheld) endByForfeit(hand, 'uebergaigelt', side, sink);
  else endByForfeit(hand, 'falseChallenge', sideAt(hand, seat), sink);
}

/** Whether the seat's side has 101 and may call Aus. To play a card now is to übergaigeln. */
export function hasUncalledWin(hand: Hand, seat: number): boolean {
  return sideStateAt(hand, seat).points >= WINNING_POINTS && refuseCalling(hand, seat) === null;
}

export function endIfAutoAus(hand: Hand, seat: number, sink: EventSink): void {
  if (hand.rules.options.autoAus && hasUncalledWin(hand, seat)) {
    endOnPoints(hand, 'aus', sideAt(hand, seat), sink);
  }
}

function refuseCalling(hand: Hand, seat: number): RuleId | null {
  if (sideStateAt(hand, seat).tricks === 0) return 'ausNeedsTrick';
  // The leader is whoever took the latest trick.
  const tookLatestTrick = sideAt(hand, hand.leader) === sideAt(hand, seat);
  return tookLatestTrick || !hand.rules.options.ausAfterOwnTrick ? null : 'ausNeedsLatestTrick';
}
