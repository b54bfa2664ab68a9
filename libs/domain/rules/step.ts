import type { Action } from './actions';
import { callAus, challenge } from './calls';
import { playCard } from './card-play';
import { SUITS } from './cards';
import type { EventSink } from './event-sink';
import { announce } from './five';
import type { Hand } from './hand';
import { meldDiss, meldPair } from './melds';
import { claim, rob } from './robbing';

/** Makes a legal move and all that follows from it, changing the hand in place. It checks nothing. */
export function stepHand(hand: Hand, seat: number, { verb, target }: Action, sink: EventSink = null): void {
  switch (verb) {
    case 'play':
      playCard(hand, seat, target, null, sink);
      break;
    case 'hoeherHat':
    case 'zweiteAlte':
    case 'geElfen':
    case 'trumpLead':
    case 'openLead':
      playCard(hand, seat, target, verb, sink);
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
