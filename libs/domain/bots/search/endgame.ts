import {
  CARD_ACTIONS,
  cloneHand,
  firstOf,
  type Hand,
  NO_CARDS,
  PACK,
  playableCards,
  sideAt,
  stepHand,
  talonLasts,
  trickSize,
  turnOf,
  withoutFirst,
} from '@gaigel/rules';
import { meldAndCall } from './playout';

/**
 * Once the talon is empty the duties leave few choices, so solving this many cards takes no longer than a few
 * playouts.
 */
const MAX_CARDS = 12;

export function isSmallEndgame(hand: Hand): boolean {
  return !talonLasts(hand) && PACK.length - hand.plays.length <= MAX_CARDS;
}

/**
 * Whether the side wins against any defence, with every card open. Seats meld and call as soon as they can.
 * The talon must be empty, and the hand is changed in place.
 */
export function winsByForce(hand: Hand, side: number): boolean {
  if (trickSize(hand) === 0) meldAndCall(hand);
  const seat = turnOf(hand);
  if (seat === null) return hand.result!.ranking[0] === side;
  const isOurs = sideAt(hand, seat) === side;
  for (let rest = playableCards(hand, seat); rest !== NO_CARDS; rest = withoutFirst(rest)) {
    const next = withoutFirst(rest) === NO_CARDS ? hand : cloneHand(hand);
    stepHand(next, seat, CARD_ACTIONS.play[firstOf(rest)]!);
    if (winsByForce(next, side) === isOurs) return isOurs;
  }
  return !isOurs;
}
