// These functions keep a `Hand` as one seat knows it. Every other seat holds only the cards that it is known
// to hold, and `UNSEEN` stands for the talon's cards and for those that lie face down.
import { hasUncalledWin } from './calls';
import { type CardId, idOf, only, sevenOf } from './card-set';
import { type Card, CARDS, PACK, SUITS } from './cards';
import { drawCard, layCard } from './changes';
import { blankHand } from './deal';
import { applyEvent } from './evolve';
import { type Hand, heldBy } from './hand';
import type { RuleOptions } from './options';
import { addTo, removeFrom } from './pile';
import { compileRules } from './ruleset';
import { numbersBelow } from './seats';
import type { SeenCardsDealt, SeenHandEvent } from './seen-events';
import type { HandView } from './view';

export const UNSEEN: CardId = CARDS.length;

export type SeatSnapshot = Pick<
  HandView,
  | 'options'
  | 'dealer'
  | 'cards'
  | 'trumps'
  | 'faceUpCard'
  | 'talonSize'
  | 'claimant'
  | 'opening'
  | 'announcement'
  | 'trick'
  | 'turn'
  | 'points'
  | 'tricks'
> & {
  /** This is null if the table does not show past tricks. */
  pastTricks: { winner: number; plays: { card: Card | null }[] }[] | null;
};

export function seenDeal(options: RuleOptions, { dealer, hands, trumpCard }: SeenCardsDealt): Hand {
  const talonSize = PACK.length - options.players * options.handSize;
  const hand = blankHand(compileRules(options), dealer, idOf(trumpCard), seenTalon(trumpCard, talonSize));
  hands.forEach((cards, seat) => cards?.forEach((card) => addTo(heldBy(hand, seat), only(idOf(card)))));
  return hand;
}

/** Applies an event as one seat saw it, changing the hand in place. */
export function noteSeenEvent(hand: Hand, event: Exclude<SeenHandEvent, SeenCardsDealt>): void {
  switch (event.type) {
    case 'CardPlayed':
      layCard(hand, event.seat, seenId(event.card), {
        ...event,
        uebergaigelt: hasUncalledWin(hand, event.seat),
      });
      removeFrom(hand.played, UNSEEN);
      break;
    case 'CardsDrawn':
      for (const { seat, card } of event.draws) {
        drawCard(hand, seat, seenId(card));
        removeFrom(heldBy(hand, seat), UNSEEN);
      }
      break;
    case 'TrickTaken':
      event.plays.forEach(({ seat, card }, position) => turnOver(hand, position, seat, idOf(card)));
      applyEvent(hand, event);
      break;
    case 'PairMelded': {
      applyEvent(hand, event);
      const { held, melded } = hand.seats[event.seat]!;
      held.once |= melded.once;
      held.twice |= melded.twice;
      break;
    }
    case 'DissMelded':
      applyEvent(hand, event);
      heldBy(hand, event.seat).once |= only(sevenOf(hand.trumps));
      break;
    default:
      applyEvent(hand, event);
  }
}

/** Fills in a card of the first trick, if it was unseen. No other trick lies face down. */
export function turnOver(hand: Hand, position: number, seat: number, card: CardId): void {
  if (hand.plays[position] !== UNSEEN) return;
  hand.plays[position] = card;
  addTo(hand.played, only(card));
  removeFrom(heldBy(hand, seat), card);
}

/** Builds a hand from a view without its events. That is enough to score a card, but lacks all melds and robs. */
export function handFromView(view: SeatSnapshot, seat: number): Hand {
  const { options, dealer, faceUpCard, talonSize, trick } = view;
  const leader = trick[0]?.seat ?? view.turn ?? dealer;
  const forgotten = { winner: leader, plays: numbersBelow(options.players).map(() => ({ card: null })) };
  const pastTricks =
    view.pastTricks ?? view.tricks.flatMap((count) => numbersBelow(count).map(() => forgotten));
  const diss = sevenOf(SUITS.indexOf(view.trumps));
  const hand = blankHand(compileRules(options), dealer, diss, seenTalon(faceUpCard, talonSize));
  for (const card of view.cards) addTo(heldBy(hand, seat), only(idOf(card)));
  hand.sides = view.points.map((points, side) => ({
    points,
    tricks: view.tricks[side]!,
    uebergaigelt: false,
  }));
  hand.plays = [...pastTricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => seenId(card));
  for (const card of hand.plays) if (card !== UNSEEN) addTo(hand.played, only(card));
  hand.trickWinners = pastTricks.map(({ winner }) => winner);
  hand.leader = leader;
  hand.claimant = view.claimant;
  hand.opening = view.opening;
  hand.announcement = view.announcement;
  hand.faceDown = trick.some(({ faceDown }) => faceDown);
  hand.uncounted = trick.find(({ counts }) => !counts)?.seat ?? null;
  return hand;
}

function seenId(card: Card | null): CardId {
  return card === null ? UNSEEN : idOf(card);
}

function seenTalon(faceUpCard: Card | null, size: number): CardId[] {
  const talon: CardId[] = [];
  while (talon.length < size) talon.push(talon.length === 0 ? seenId(faceUpCard) : UNSEEN);
  return talon;
}
