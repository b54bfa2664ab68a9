import {
  ACES,
  ALL_CARDS,
  type Card,
  cardsOfSuit,
  countIn,
  firstOf,
  type Hand,
  idOf,
  NO_CARDS,
  only,
  PAIR_CARDS,
  pairOf,
  type Pile,
  type Signal,
  suitIdOf,
  SUITS,
  talonLasts,
} from '@gaigel/rules';
import type { Observation } from './bot-view';

/** What a seat is believed to hold: a `CardSet`, and above it one bit for each signal that names no single card. */
export type Beliefs = number;

export const NO_BELIEFS: Beliefs = 0;
export const STRONG_IN_TRUMPS: Beliefs = ALL_CARDS + 1;
/** The seat holds the König or the Ober of trumps. */
export const HALF_THE_FORTY: Beliefs = STRONG_IN_TRUMPS << 1;
/** The seat signals all that `worthSignalling` gives, so its silence says something too. */
export const SIGNALS_ALL: Beliefs = HALF_THE_FORTY << 1;

const STRONG_FROM = 2;

/** Returns what a club bot with these cards would signal to its partners. */
export function worthSignalling(hand: Hand, held: Pile): Beliefs {
  const strong = countIn(held, cardsOfSuit(hand.trumps)) >= STRONG_FROM;
  return (
    (held.once & ACES) |
    (strong ? STRONG_IN_TRUMPS : 0) |
    (matchesFaceUpCard(hand, held) ? HALF_THE_FORTY : 0)
  );
}

/** Whether the face-up card would make the forty with a card that is held. */
export function matchesFaceUpCard(hand: Hand, held: Pile): boolean {
  if (!talonLasts(hand)) return false;
  const faceUp = only(hand.talon[0]!);
  return (faceUp & PAIR_CARDS) !== NO_CARDS && (held.once & pairOf(hand.trumps) & ~faceUp) !== NO_CARDS;
}

/** Returns the signal that conveys one of the beliefs. */
export function signalFor(hand: Hand, beliefs: Beliefs): Signal {
  if (beliefs & ACES) return { kind: 'ace', suit: SUITS[suitIdOf(firstOf(beliefs & ACES))]! };
  if (beliefs & STRONG_IN_TRUMPS) return { kind: 'strongInTrumps', suit: null };
  return { kind: 'koenigOrOber', suit: SUITS[hand.trumps]! };
}

export function beliefIn(hand: Hand, { kind, suit }: Signal): Beliefs {
  if (kind === 'strongInTrumps') return STRONG_IN_TRUMPS;
  if (kind === 'koenigOrOber') return suit === SUITS[hand.trumps] ? HALF_THE_FORTY : NO_BELIEFS;
  // A seat that asks for a suit can take a trick in it, so it is treated as holding that suit's ace.
  return only(idOf(`${suit}A`));
}

/** Returns the seats that have told something of their cards in this hand, so that their silence may tell too. */
export function signallersIn(memory: readonly Observation[]): Set<number> {
  return new Set(
    memory.flatMap((event) =>
      event.type === 'SignalSent' && event.signal.kind !== 'lead' ? [event.seat] : [],
    ),
  );
}

/** Updates `signalled` in place. A signal holds until its sender plays a card that it was about. */
export function updateBeliefs(signalled: Beliefs[], hand: Hand, event: Observation): void {
  if (event.type === 'SignalSent') {
    signalled[event.seat]! |= beliefIn(hand, event.signal);
  } else if (event.type === 'CardPlayed' && !event.faceDown) {
    signalled[event.seat]! &= ~endedBy(hand, event.card!);
  } else if (event.type === 'TrickTaken' && hand.faceDown) {
    for (const { seat, card } of event.plays) signalled[seat]! &= ~endedBy(hand, card);
  }
}

function endedBy(hand: Hand, card: Card): Beliefs {
  const played = only(idOf(card));
  return (
    played |
    (played & cardsOfSuit(hand.trumps) ? STRONG_IN_TRUMPS : 0) |
    (played & pairOf(hand.trumps) ? HALF_THE_FORTY : 0)
  );
}
