import { type Action, actionOf } from './actions';
import { callAus, challenge } from './calls';
import { playCard } from './card-play';
import { SUITS } from './cards';
import type { EventSink } from './changes';
import type { HandEvent } from './events';
import { announce } from './five';
import { cloneHand, type Hand } from './hand';
import { refusalOf } from './legality';
import { meldDiss, meldPair } from './melds';
import type { Move } from './moves';
import { refusalMessage, type RuleId } from './refusals';
import { claim, rob } from './robbing';
import { drawAfterTrick } from './trick-end';

export type MoveDecision = { ok: true; events: HandEvent[] } | { ok: false; rule: RuleId; message: string };

/**
 * Checks a move and returns its events, without changing the hand. The first event records the move, and the
 * rest follow from it.
 */
export function decideMove(hand: Hand, seat: number, move: Move): MoveDecision {
  const action = actionOf(move);
  const rule = refusalOf(hand, seat, action);
  if (rule !== null) return { ok: false, rule, message: refusalMessage(rule) };
  const events: HandEvent[] = [];
  stepHand(cloneHand(hand), seat, action, events);
  return { ok: true, events };
}

/** Makes a legal move and all that follows from it, changing the hand in place. It checks nothing. */
export function stepHand(hand: Hand, seat: number, action: Action, sink: EventSink = null): void {
  const { verb, target } = action;
  switch (verb) {
    case 'play':
    case 'hoeherHat':
    case 'zweiteAlte':
    case 'geElfen':
    case 'trumpLead':
    case 'openLead':
      if (playCard(hand, seat, action, sink)) drawAfterTrick(hand, sink);
      break;
    case 'meld':
      meldPair(hand, seat, target, sink);
      break;
    case 'meldDiss':
      meldDiss(hand, seat, sink);
      break;
    case 'rob':
      rob(hand, seat, sink);
      break;
    case 'claim':
      claim(hand, seat, sink);
      break;
    case 'aufSiebener':
    case 'aufDissle':
      announce(hand, seat, verb, null, sink);
      break;
    case 'aufFarbe':
      announce(hand, seat, verb, SUITS[target]!, sink);
      break;
    case 'aus':
      callAus(hand, seat, sink);
      break;
    case 'challenge':
      challenge(hand, seat, target, sink);
      break;
  }
}
