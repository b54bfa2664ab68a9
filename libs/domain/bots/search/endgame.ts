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

/** Without a talon the duties leave few choices, so this many cards take no longer to solve than a few playouts. */
const MAX_CARDS = 12;

export function isSmallEndgame(hand: Hand): boolean {
  return !talonLasts(hand) && PACK.length - hand.plays.length <= MAX_CARDS;
}

/**
 * Whether the side wins whatever cards all others play, with every card open. Seats meld and call as soon as they can.
 * The talon must be empty. It changes the hand.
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
