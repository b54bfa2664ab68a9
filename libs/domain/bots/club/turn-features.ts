import {
  ALL_CARDS,
  bestPosition,
  cardCounts,
  type CardId,
  cardInTrick,
  type CardSet,
  cardsOfSuit,
  type Contest,
  contestOf,
  countIn,
  emptyPile,
  type Hand,
  isFirstTrick,
  type Opening,
  pairedKoenige,
  pointsOfId,
  seatInTrick,
  sideAt,
  suitIdOf,
  talonLasts,
  trickSize,
  UNSEEN,
  WINNING_POINTS,
} from '@gaigel/rules';
import { type Beliefs, NO_BELIEFS } from '../common/beliefs';

/**
 * What the seat on turn knows as it picks a card. Playouts fill it from a hand in which every card is known,
 * so this class must never read another seat's cards. One instance is refilled, to save allocations.
 */
export class TurnFeatures {
  held = emptyPile();
  handSize = 0;
  trumpsHeld = 0;
  /** Both cards of each pair that the seat has yet to meld. */
  freshPairs: CardSet = 0;
  melded: CardSet = 0;
  unseen = emptyPile();
  unseenCount = 0;
  trumps = 0;
  trumpCards: CardSet = 0;
  talonSize = 0;
  /** `UNSEEN` if the talon is empty or the card is claimed. */
  faceUpCard: CardId = 0;

  contest: Contest = 'trumps';
  /** The opening while its trick lies face down, and otherwise null. */
  blindOpening: Opening | null = null;
  leads = false;
  cardCounts = true;
  suitLed: CardSet = 0;
  /** The card that holds the trick; `UNSEEN` if there is none or it cannot be seen. */
  best: CardId = 0;
  /** Whether the seat's side holds the trick. In a face-down trick, whether a partner led it. */
  bestIsOurs = false;
  trickPoints = 0;

  partnersBehind = 0;
  opponentsBehind = 0;
  partnerBeliefs: Beliefs = 0;
  opponentBeliefs: Beliefs = 0;

  weNeed = 0;
  /** The points that the closest other side needs for 101. */
  theyNeed = 0;
  /** How much of the hand is still to come, from 1 down to 0. */
  future = 0.5;
  weHaveTrick = false;
  theyHaveTrick = false;

  /** `beliefs` are indexed by seat. */
  fill(hand: Hand, seat: number, beliefs: readonly Beliefs[]): void {
    const side = sideAt(hand, seat);
    this.lookAtCards(hand, seat);
    this.lookAtTrick(hand, side);
    this.cardCounts = cardCounts(hand, seat);
    this.lookBehind(hand, side, beliefs);
    this.lookAtScore(hand, side);
  }

  private lookAtCards(hand: Hand, seat: number): void {
    const { held, melded } = hand.seats[seat]!;
    // Only the first trick lies face down, so no other card has been played then.
    const playedOnce = hand.faceDown ? 0 : hand.played.once;
    const playedTwice = hand.faceDown ? 0 : hand.played.twice;
    const faceUp = talonLasts(hand) ? 1 << hand.talon[0]! : 0;
    const seenOnce = held.once | playedOnce;
    const seenTwice = held.twice | playedTwice | (held.once & playedOnce) | (seenOnce & faceUp);
    this.unseen.once = ALL_CARDS & ~seenTwice;
    this.unseen.twice = ALL_CARDS & ~(seenOnce | faceUp);
    this.unseenCount = countIn(this.unseen);

    const koenige = pairedKoenige((held.once & ~melded.once) | (held.twice & ~melded.twice));
    this.held = held;
    this.handSize = countIn(held);
    this.freshPairs = koenige | (koenige << 1);
    this.melded = melded.once;
    this.trumps = hand.trumps;
    this.trumpCards = cardsOfSuit(hand.trumps);
    this.trumpsHeld = countIn(held, this.trumpCards);
    this.talonSize = hand.talon.length;
    this.faceUpCard = talonLasts(hand) && hand.claimant === null ? hand.talon[0]! : UNSEEN;
  }

  private lookAtTrick(hand: Hand, side: number): void {
    const size = trickSize(hand);
    const best = hand.faceDown ? null : bestPosition(hand);
    this.contest = contestOf(isFirstTrick(hand), hand.opening);
    this.blindOpening = hand.faceDown ? hand.opening : null;
    this.leads = size === 0;
    this.best = best === null ? UNSEEN : cardInTrick(hand, best);
    this.bestIsOurs = sideAt(hand, seatInTrick(hand, best ?? 0)) === side;
    this.suitLed = best === null ? 0 : cardsOfSuit(suitIdOf(cardInTrick(hand, 0)));
    this.trickPoints = 0;
    if (hand.faceDown) return;
    for (let position = 0; position < size; position++)
      this.trickPoints += pointsOfId(cardInTrick(hand, position));
  }

  private lookBehind(hand: Hand, side: number, beliefs: readonly Beliefs[]): void {
    this.partnersBehind = this.opponentsBehind = 0;
    this.partnerBeliefs = this.opponentBeliefs = NO_BELIEFS;
    for (let position = trickSize(hand) + 1; position < hand.rules.players; position++) {
      const other = seatInTrick(hand, position);
      if (sideAt(hand, other) === side) {
        this.partnersBehind++;
        this.partnerBeliefs |= beliefs[other]!;
      } else {
        this.opponentsBehind++;
        this.opponentBeliefs |= beliefs[other]!;
      }
    }
  }

  private lookAtScore(hand: Hand, side: number): void {
    const ours = hand.sides[side]!;
    this.weNeed = WINNING_POINTS - ours.points;
    this.weHaveTrick = ours.tricks > 0;
    this.theyHaveTrick = hand.trickWinners.length > ours.tricks;
    this.theyNeed = WINNING_POINTS;
    for (let other = 0; other < hand.rules.sides; other++) {
      if (other !== side) this.theyNeed = Math.min(this.theyNeed, WINNING_POINTS - hand.sides[other]!.points);
    }
    this.future = Math.max(0, Math.min(this.weNeed, this.theyNeed)) / WINNING_POINTS;
  }
}
