import {
  ALL_CARDS,
  type CardId,
  cardOf,
  type CardSet,
  cardsOfSuit,
  has,
  higherInSuit,
  NO_CARDS,
  only,
  suitIdOf,
  type SuitId,
} from './card-set';
import type { Card } from './cards';
import {
  cardInTrick,
  forehand,
  type Hand,
  isFirstTrick,
  seatInTrick,
  sideAt,
  trickSize,
  trickStart,
} from './hand';
import type { Opening } from './moves';

export interface CompletedTrick {
  winner: number;
  plays: { seat: number; card: Card }[];
}

/** What decides a trick: trumps, the suit led alone, the twin of the lead, or nothing but the lead. */
export type Contest = 'trumps' | 'suit' | 'twin' | 'lead';

export function contestOf(firstTrick: boolean, opening: Opening | null): Contest {
  if (!firstTrick || opening === 'openLead') return 'trumps';
  if (opening === 'geElfen') return 'lead';
  return opening === 'zweiteAlte' ? 'twin' : 'suit';
}

export function cardsBeating(best: CardId, trumps: SuitId, contest: Contest): CardSet {
  switch (contest) {
    case 'trumps':
      return higherInSuit(best) | (suitIdOf(best) === trumps ? NO_CARDS : cardsOfSuit(trumps));
    case 'suit':
      return higherInSuit(best);
    case 'twin':
      return only(best);
    case 'lead':
      return NO_CARDS;
  }
}

/** Returns the cards that would take the current trick from the card at this position. */
export function threatsTo(hand: Hand, position: number): CardSet {
  return cardsBeating(cardInTrick(hand, position), hand.trumps, contestOf(isFirstTrick(hand), hand.opening));
}

/** The position of the card that holds the current trick; null while no card counts. */
export function bestPosition(hand: Hand): number | null {
  const { plays, trumps, uncounted } = hand;
  const start = trickStart(hand);
  const contest = contestOf(isFirstTrick(hand), hand.opening);
  let best: number | null = null;
  let threats = ALL_CARDS;
  for (let place = start; place < plays.length; place++) {
    if (!has(threats, plays[place]!)) continue;
    if (uncounted !== null && seatInTrick(hand, place - start) === uncounted) continue;
    best = place - start;
    threats = cardsBeating(plays[place]!, trumps, contest);
  }
  return best;
}

/** This uses only what everybody knows, so that the answer reveals no card. */
export function partnerHoldsTrickForSure(hand: Hand, seat: number): boolean {
  const best = hand.faceDown ? null : bestPosition(hand);
  if (best === null) return false;
  const holder = seatInTrick(hand, best);
  if (holder === seat || sideAt(hand, holder) !== sideAt(hand, seat)) return false;
  return !opponentStillToPlay(hand, seat) || (threatsTo(hand, best) & ~hand.played.twice) === NO_CARDS;
}

export function completedTricks(hand: Hand): CompletedTrick[] {
  return hand.trickWinners.map((_, index) => completedTrick(hand, index));
}

export function completedTrick(hand: Hand, index: number): CompletedTrick {
  const { players } = hand.rules;
  const leader = index === 0 ? forehand(hand) : hand.trickWinners[index - 1]!;
  return {
    winner: hand.trickWinners[index]!,
    plays: hand.plays
      .slice(index * players, (index + 1) * players)
      .map((card, position) => ({ seat: (leader + position) % players, card: cardOf(card) })),
  };
}

function opponentStillToPlay(hand: Hand, seat: number): boolean {
  for (let position = trickSize(hand); position < hand.rules.players; position++) {
    if (sideAt(hand, seatInTrick(hand, position)) !== sideAt(hand, seat)) return true;
  }
  return false;
}
